#include "constants.h"

enum { LFSR_PERIOD = 255 };

/* Algorithm 2: a walk over the 24 lanes other than (0, 0). */
void kl_rho_offsets(unsigned offsets[25]) {
  unsigned x = 1;
  unsigned y = 0;
  offsets[0] = 0;
  for (unsigned t = 0; t < 24; t++) {
    offsets[x + 5 * y] = (t + 1) * (t + 2) / 2;
    const unsigned next_y = (2 * x + 3 * y) % 5;
    x = y;
    y = next_y;
  }
}

/* Algorithm 5: multiplies by x, modulo x^8 + x^6 + x^5 + x^4 + 1. After t steps from 1, the low bit is rc(t).
 */
static unsigned lfsr_step(unsigned lfsr) {
  return lfsr & 0x80 ? (lfsr << 1) ^ 0x171 : lfsr << 1;
}

/* Algorithm 6: bit 2^j - 1 is rc(j + 7 * round_index), and every other bit is zero. */
uint64_t kl_round_constant(int round_index, unsigned w) {
  /* C's % is negative for a negative index. */
  const int steps = 7 * (round_index % LFSR_PERIOD + LFSR_PERIOD) % LFSR_PERIOD;
  unsigned lfsr = 1;
  for (int t = 0; t < steps; t++) lfsr = lfsr_step(lfsr);

  uint64_t constant = 0;
  for (unsigned power = 1; power <= w; power *= 2) {
    constant |= (uint64_t)(lfsr & 1) << (power - 1);
    lfsr = lfsr_step(lfsr);
  }
  return constant;
}
