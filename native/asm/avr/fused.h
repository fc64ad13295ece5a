/* Keccak-p[1600] in AVR assembly, with θ, ρ and π in one pass over memory. */
#ifndef KL_AVR_FUSED_H
#define KL_AVR_FUSED_H

#include "lanewise.h"

typedef kl_avr_lanewise_state kl_avr_fused_state;

/* The only state that this back end works on: its address is part of the code. */
extern kl_avr_fused_state kl_avr_fused_memory;

extern const kl_backend kl_avr_fused;

void kl_avr_fused_permute(void *state, unsigned rounds);

#endif
