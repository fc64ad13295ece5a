/* Keccak-p (FIPS 202 section 3.3) at widths of 25, 50, 100, ..., 1600 bits, with any number of rounds. */
#ifndef KL_PERMUTATION_H
#define KL_PERMUTATION_H

#include "steps.h"

/* The state after each step of one round, and the values that the steps worked out on the way. */
typedef struct {
  kl_state_array theta;
  kl_state_array rho;
  kl_state_array pi;
  kl_state_array chi;
  kl_state_array iota;
  uint64_t parity[5];
  uint64_t effect[5];
  uint64_t round_constant;
} kl_round_trace;

/* Sections 3.1.2 and 3.1.3. A string takes (width + 7) / 8 bytes. */
void kl_string_to_lanes(kl_state_array *a, const uint8_t *string, unsigned width);
void kl_lanes_to_string(uint8_t *string, const kl_state_array *a, unsigned width);

/* The indices always end at 12 + 2l - 1, so this is negative for more than 12 + 2l rounds. */
int kl_first_round_index(unsigned width, unsigned rounds);

/* Rnd(a, round_index). The result is trace->iota, which may also be passed as `a`. */
void kl_round(kl_round_trace *trace, const kl_state_array *a, unsigned width, int round_index);

/* Algorithm 7, in place. It leaves its last round on the stack. */
void kl_keccak_p(uint8_t *string, unsigned width, unsigned rounds);

#endif
