/* Keccak-p[1600] as a textbook gives it, for any little-endian CPU: the baseline of the assembly back ends.
 */
#ifndef KL_P1600_PLAIN_H
#define KL_P1600_PLAIN_H

#include "../state.h"

typedef struct {
  /* Lane (x, y) is a[y][x]. */
  uint64_t a[5][5];
  /* Working space, kept here so that it gets wiped: the state after pi, and the parities of the columns. */
  uint64_t b[5][5];
  uint64_t c[5];
} kl_p1600_plain_state;

extern const kl_backend kl_p1600_plain;

void kl_p1600_plain_permute(void *state, unsigned rounds);

#endif
