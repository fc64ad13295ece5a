/* Keccak-p[1600] in bit-interleaved assembly, for ARMv4T and later in ARM state, and for ARMv7-M. */
#ifndef KL_P1600_ARM32_H
#define KL_P1600_ARM32_H

#include "../../state.h"

typedef struct {
  /* Between calls, the first 50 are the lanes, as in interleaved.h. During one, all are two buffers. */
  uint32_t words[105];
} kl_p1600_arm32_state;

extern const kl_backend kl_p1600_arm32;

void kl_p1600_arm32_permute(void *state, unsigned rounds);

#endif
