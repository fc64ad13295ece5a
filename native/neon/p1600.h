/* Keccak-p[1600] in NEON intrinsics, for ARMv7-A and AArch64. */
#ifndef KL_P1600_NEON_H
#define KL_P1600_NEON_H

#include "../state.h"

typedef struct {
  /* Lane (x, y) is at x + 5y. */
  uint64_t lanes[25];
} kl_p1600_neon_state;

extern const kl_backend kl_p1600_neon;

#endif
