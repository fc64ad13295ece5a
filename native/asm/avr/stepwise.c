#include "stepwise.h"

#include "../../backends/bytewise.h"

kl_avr_stepwise_state kl_avr_stepwise_memory;

static void initialise(void *state) {
  kl_wipe(state, sizeof(kl_avr_stepwise_state));
}

const kl_backend kl_avr_stepwise = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = initialise,
    KL_BYTEWISE_OPERATIONS,
    .permute = kl_avr_stepwise_permute,
};
