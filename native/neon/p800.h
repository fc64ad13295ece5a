/* Keccak-p[800] in NEON intrinsics, for ARMv7-A and AArch64. */
#ifndef KL_P800_NEON_H
#define KL_P800_NEON_H

#include "../state.h"

typedef struct {
  /* Lane (x, y) is at x + 5y. */
  uint32_t lanes[25];
} kl_p800_neon_state;

extern const kl_backend kl_p800_neon;

#endif
