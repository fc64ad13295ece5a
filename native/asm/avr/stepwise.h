/* Keccak-p[1600] in AVR assembly, with a pass over memory for each step. */
#ifndef KL_AVR_STEPWISE_H
#define KL_AVR_STEPWISE_H

#include "lanewise.h"

typedef kl_avr_lanewise_state kl_avr_stepwise_state;

/* The only state that this back end works on: its address is part of the code. */
extern kl_avr_stepwise_state kl_avr_stepwise_memory;

extern const kl_backend kl_avr_stepwise;

void kl_avr_stepwise_permute(void *state, unsigned rounds);

#endif
