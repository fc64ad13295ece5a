#include "backend.h"

#include "../../backends/bytewise.h"

const kl_backend kl_p1600_sse2 = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = kl_p1600_sse2_initialise,
    .add_bytes = kl_p1600_sse2_add_bytes,
    .overwrite = kl_bytewise_overwrite,
    .overwrite_with_zeros = kl_bytewise_overwrite_with_zeros,
    .extract = kl_p1600_sse2_extract,
    .extract_and_add = kl_bytewise_extract_and_add,
    .permute = kl_p1600_sse2_permute,
};
