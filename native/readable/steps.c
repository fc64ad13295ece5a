#include "steps.h"

#include "constants.h"

/* Lane (x, y), with both coordinates taken modulo 5. */
static uint64_t lane(const kl_state_array *a, unsigned x, unsigned y) {
  return a->lanes[x % 5 + 5 * (y % 5)];
}

/* Moves bit z of a w-bit lane to (z + offset) mod w. */
static uint64_t rotate(uint64_t value, unsigned offset, unsigned w) {
  const unsigned n = offset % w;
  const uint64_t low_w_bits = UINT64_MAX >> (64 - w);
  return n == 0 ? value : (value << n | value >> (w - n)) & low_w_bits;
}

void kl_column_parity(uint64_t c[5], const kl_state_array *a) {
  for (unsigned x = 0; x < 5; x++) {
    c[x] = lane(a, x, 0) ^ lane(a, x, 1) ^ lane(a, x, 2) ^ lane(a, x, 3) ^ lane(a, x, 4);
  }
}

void kl_theta_effect(uint64_t d[5], const uint64_t c[5], unsigned w) {
  for (unsigned x = 0; x < 5; x++) d[x] = c[(x + 4) % 5] ^ rotate(c[(x + 1) % 5], 1, w);
}

/* 3.2.1: every bit takes in the parities of two nearby columns. */
void kl_theta(kl_state_array *out, const kl_state_array *a, const uint64_t d[5]) {
  for (unsigned y = 0; y < 5; y++) {
    for (unsigned x = 0; x < 5; x++) out->lanes[x + 5 * y] = lane(a, x, y) ^ d[x];
  }
}

/* 3.2.2: every lane rotates by an offset of its own. */
void kl_rho(kl_state_array *out, const kl_state_array *a, unsigned w) {
  unsigned offsets[25];
  kl_rho_offsets(offsets);
  for (unsigned i = 0; i < 25; i++) out->lanes[i] = rotate(a->lanes[i], offsets[i], w);
}

/* 3.2.3: the lanes change places. */
void kl_pi(kl_state_array *out, const kl_state_array *a) {
  for (unsigned y = 0; y < 5; y++) {
    for (unsigned x = 0; x < 5; x++) out->lanes[x + 5 * y] = lane(a, x + 3 * y, x);
  }
}

/* 3.2.4: the only non-linear step. Each row is mixed on its own. */
void kl_chi(kl_state_array *out, const kl_state_array *a) {
  for (unsigned y = 0; y < 5; y++) {
    for (unsigned x = 0; x < 5; x++) {
      out->lanes[x + 5 * y] = lane(a, x, y) ^ (~lane(a, x + 1, y) & lane(a, x + 2, y));
    }
  }
}

/* 3.2.5: lane (0, 0) takes in a constant, so that no two rounds are alike. */
void kl_iota(kl_state_array *out, const kl_state_array *a, uint64_t round_constant) {
  out->lanes[0] = a->lanes[0] ^ round_constant;
  for (unsigned i = 1; i < 25; i++) out->lanes[i] = a->lanes[i];
}
