#include "p1600_scalar.h"

#include "../bytes.h"

typedef uint64_t kl_lane;
typedef kl_p1600_scalar_state kl_state;
enum { LANE_BYTES = 8, LANE_BITS = 64, ROUNDS = KL_P1600_ROUNDS };
#define load_lane kl_load64
#define store_lane kl_store64

#include "scalar.h"

const kl_backend kl_p1600_scalar = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = initialise,
    .add_bytes = add_bytes,
    .overwrite = overwrite,
    .overwrite_with_zeros = overwrite_with_zeros,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .permute = permute,
};
