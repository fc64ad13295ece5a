/* Keccak-p[1600] in bit-interleaved Thumb assembly, for ARMv6-M. */
#ifndef KL_P1600_M0PLUS_H
#define KL_P1600_M0PLUS_H

#include "../../state.h"

typedef struct {
  /* Between calls, the first 50 are the lanes, as in interleaved.h. During one, all are two buffers of 55. */
  uint32_t words[110];
} kl_p1600_m0plus_state;

extern const kl_backend kl_p1600_m0plus;

void kl_p1600_m0plus_permute(void *state, unsigned rounds);

#endif
