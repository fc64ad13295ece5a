#include "p800_scalar.h"

#include "../bytes.h"

typedef uint32_t kl_lane;
typedef kl_p800_scalar_state kl_state;
enum { LANE_BYTES = 4, LANE_BITS = 32, ROUNDS = KL_P800_ROUNDS };
#define load_lane kl_load32
#define store_lane kl_store32

#include "scalar.h"

const kl_backend kl_p800_scalar = {
    .width_bytes = KL_P800_BYTES,
    .initialise = initialise,
    .add_bytes = add_bytes,
    .overwrite = overwrite,
    .overwrite_with_zeros = overwrite_with_zeros,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .permute = permute,
};
