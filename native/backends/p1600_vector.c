#include "p1600_vector.h"

typedef kl_p1600_vector_pair kl_pair;

#include "pair_access.h"

static void initialise(void *opaque) {
  /* Volatile, because this is also the wipe: the stores must happen even if nothing reads them. */
  volatile kl_p1600_vector_pair *pair = opaque;
  const kl_lane_pair zero = {0, 0};
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) pair->lanes[i] = zero;
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) pair->between[i] = zero;
}

KL_INLINE kl_lane_pair rotate(kl_lane_pair lanes, unsigned offset) {
  return lanes << offset | lanes >> (-offset & 63);
}

/*
 * e = Rnd(a), plane by plane. c holds the parities of a's columns, and then those of e's. The lanes are
 * volatile for the reason in scalar_round.h. None is complemented, because vectors have an and-not.
 */
KL_INLINE void apply_round(volatile kl_lane_pair *e, const volatile kl_lane_pair *a, kl_lane_pair c[5],
                           uint64_t round_constant) {
  kl_lane_pair d[5];
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) d[x] = c[(x + 4) % 5] ^ rotate(c[(x + 1) % 5], 1);

  KL_UNROLLED for (unsigned y = 0; y < 5; y++) {
    kl_lane_pair b[5];
    KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
      const unsigned from_x = (x + 3 * y) % 5;
      const unsigned from_y = x;
      b[x] = rotate(a[from_x + 5 * from_y] ^ d[from_x], RHO_OFFSETS[from_y][from_x]);
    }
    KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
      kl_lane_pair lane = b[x] ^ (~b[(x + 1) % 5] & b[(x + 2) % 5]);
      if (x == 0 && y == 0) lane ^= round_constant;
      e[x + 5 * y] = lane;
      c[x] = y == 0 ? lane : c[x] ^ lane;
    }
  }
}

/* Two rounds a loop, from one array into the other and back. */
static void permute(void *opaque, unsigned rounds) {
  volatile kl_p1600_vector_pair *pair = opaque;
  const volatile kl_lane_pair *a = pair->lanes;
  kl_lane_pair c[5];
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) c[x] = a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15] ^ a[x + 20];

  for (unsigned i = KL_P1600_ROUNDS - rounds; i < KL_P1600_ROUNDS; i += 2) {
    apply_round(pair->between, pair->lanes, c, ROUND_CONSTANTS[i]);
    if (i + 1 == KL_P1600_ROUNDS) {
      for (unsigned lane = 0; lane < 25; lane++) pair->lanes[lane] = pair->between[lane];
      return;
    }
    apply_round(pair->lanes, pair->between, c, ROUND_CONSTANTS[i + 1]);
  }
}

const kl_pair_backend kl_p1600_vector = {
    .initialise = initialise,
    .add_bytes = add_bytes,
    .add_to_both = add_to_both,
    .overwrite = overwrite,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .exchange_lanes = exchange_lanes,
    .permute = permute,
};
