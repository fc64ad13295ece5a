/* The tuned Keccak-p[1600] for 64-bit integer registers, WebAssembly's above all. */
#ifndef KL_P1600_SCALAR_H
#define KL_P1600_SCALAR_H

#include "../state.h"

typedef struct {
  /* Lane (x, y) is at x + 5y. Six of them are kept complemented. */
  uint64_t lanes[25];
  /* The state after every other round. It is kept here, and not on the stack, so that it gets wiped. */
  uint64_t between[25];
} kl_p1600_scalar_state;

extern const kl_backend kl_p1600_scalar;

#endif
