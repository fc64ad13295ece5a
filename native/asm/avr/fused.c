#include "fused.h"

#include "../../backends/bytewise.h"

kl_avr_fused_state kl_avr_fused_memory;

static void initialise(void *state) {
  kl_wipe(state, sizeof(kl_avr_fused_state));
}

const kl_backend kl_avr_fused = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = initialise,
    KL_BYTEWISE_OPERATIONS,
    .permute = kl_avr_fused_permute,
};
