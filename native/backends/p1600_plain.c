/* One function for each step mapping, so that every instruction belongs to one step. */
#include "p1600_plain.h"

#include "bytewise.h"
#include "p1600.h"

#define STEP static __attribute__((noinline))
/* Unrolled, these loops make the compiler hold more lanes than it has registers for. */
#define ROLLED _Pragma("GCC unroll 1")

KL_INLINE uint64_t rotate(uint64_t lane, unsigned offset) {
  return lane << offset | lane >> (-offset & 63);
}

STEP void theta(kl_p1600_plain_state *s) {
  ROLLED for (unsigned x = 0; x < 5; x++) {
    s->c[x] = s->a[0][x] ^ s->a[1][x] ^ s->a[2][x] ^ s->a[3][x] ^ s->a[4][x];
  }
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
    const uint64_t d = s->c[(x + 4) % 5] ^ rotate(s->c[(x + 1) % 5], 1);
    for (unsigned y = 0; y < 5; y++) s->a[y][x] ^= d;
  }
}

STEP void rho(kl_p1600_plain_state *s) {
  KL_UNROLLED for (unsigned y = 0; y < 5; y++) {
    KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
      s->a[y][x] = rotate(s->a[y][x], RHO_OFFSETS[y][x]);
    }
  }
}

STEP void pi(kl_p1600_plain_state *s) {
  KL_UNROLLED for (unsigned y = 0; y < 5; y++) {
    KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
      s->b[y][x] = s->a[x][(x + 3 * y) % 5];
    }
  }
}

STEP void chi(kl_p1600_plain_state *s) {
  ROLLED for (unsigned y = 0; y < 5; y++) {
    KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
      s->a[y][x] = s->b[y][x] ^ (~s->b[y][(x + 1) % 5] & s->b[y][(x + 2) % 5]);
    }
  }
}

STEP void iota(kl_p1600_plain_state *s, unsigned round) {
  s->a[0][0] ^= ROUND_CONSTANTS[round];
}

void kl_p1600_plain_permute(void *state, unsigned rounds) {
  for (unsigned round = KL_P1600_ROUNDS - rounds; round < KL_P1600_ROUNDS; round++) {
    theta(state);
    rho(state);
    pi(state);
    chi(state);
    iota(state, round);
  }
}

static void initialise(void *state) {
  kl_wipe(state, sizeof(kl_p1600_plain_state));
}

const kl_backend kl_p1600_plain = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = initialise,
    KL_BYTEWISE_OPERATIONS,
    .permute = kl_p1600_plain_permute,
};
