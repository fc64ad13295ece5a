/*
 * Keccak-p[1600] in AVR assembly, with one pass over memory for a round.
 *
 * A lane is kept transposed: bit i of its byte j is bit 8i + j of the lane. Six lanes are also complemented.
 */
#ifndef KL_AVR_FAST_H
#define KL_AVR_FAST_H

#include "../../state.h"

/* The assembly relies on this order of fields. */
typedef struct {
  uint8_t lanes[25][8];
  uint8_t other_lanes[25][8]; /* the state after every other round */
  uint8_t effect[2][5][8];    /* θ's D, for each of the two */
  uint8_t plain_lane[8];      /* a lane on its way in or out, in FIPS 202's order */
} kl_avr_fast_state;

/* The only state that this back end works on: its address is part of the code. */
extern kl_avr_fast_state kl_avr_fast_memory;

extern const kl_backend kl_avr_fast;

void kl_avr_fast_permute(void *state, unsigned rounds);

#endif
