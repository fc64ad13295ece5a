/* The tuned Keccak-p[1600] for 64-bit integer registers, WebAssembly's above all. */
#ifndef KL_P1600_SCALAR_H
#define KL_P1600_SCALAR_H

#include "../state.h"

enum { KL_P1600_BYTES = 200, KL_P1600_ROUNDS = 24 };

typedef struct {
  /* Lane (x, y) is at x + 5y. Six of them are kept complemented. */
  uint64_t lanes[25];
} kl_p1600_scalar_state;

extern const kl_backend kl_p1600_scalar;

#endif
