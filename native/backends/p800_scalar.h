/* The tuned Keccak-p[800] for 32-bit integer registers, WebAssembly's above all. */
#ifndef KL_P800_SCALAR_H
#define KL_P800_SCALAR_H

#include "../state.h"

typedef struct {
  /* Lane (x, y) is at x + 5y. Six of them are kept complemented. */
  uint32_t lanes[25];
  /* The state after every other round. It is kept here, and not on the stack, so that it gets wiped. */
  uint32_t between[25];
} kl_p800_scalar_state;

extern const kl_backend kl_p800_scalar;

#endif
