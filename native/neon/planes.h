/*
 * The rounds of Keccak-p[1600] for a CPU with too few registers to hold the state: from one array to another,
 * a plane at a time. It needs the same operations as round.h.
 */
#ifndef KL_NEON_PLANES_H
#define KL_NEON_PLANES_H

#include "round.h"

/* χ and ι on one plane, which is stored and added to the parities c. */
KL_INLINE void finish_plane(kl_lane **e, kl_lane c[5], unsigned y, const uint64_t *constant,
                            const kl_lane b[5]) {
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
    kl_lane lane = bcax(b[x], b[(x + 2) % 5], b[(x + 1) % 5]);
    if (x == 0 && y == 0) lane = eor(lane, load_constant(constant));
    *(*e)++ = lane;
    /* With the address hidden, the compiler steps it as part of the store. */
    __asm__ volatile("" : "+r"(*e) : : "memory");
    c[x] = in_order(y == 0 ? lane : eor(c[x], lane));
  }
}

/* e = Rnd(a). c holds the parities of a's columns, and then those of e's. */
KL_INLINE void apply_round(kl_lane *e, const kl_lane *a, kl_lane c[5], const uint64_t *constant) {
  kl_lane d[5];
  theta_effect(d, c);
#define TAKE(from, offset) in_order(XAR(a[from], d[(from) % 5], offset))
  finish_plane(&e, c, 0, constant,
               (kl_lane[5]){eor(a[0], d[0]), TAKE(6, 44), TAKE(12, 43), TAKE(18, 21), TAKE(24, 14)});
  finish_plane(&e, c, 1, constant,
               (kl_lane[5]){TAKE(3, 28), TAKE(9, 20), TAKE(10, 3), TAKE(16, 45), TAKE(22, 61)});
  finish_plane(&e, c, 2, constant,
               (kl_lane[5]){TAKE(1, 1), TAKE(7, 6), TAKE(13, 25), TAKE(19, 8), TAKE(20, 18)});
  finish_plane(&e, c, 3, constant,
               (kl_lane[5]){TAKE(4, 27), TAKE(5, 36), TAKE(11, 10), TAKE(17, 15), TAKE(23, 56)});
  finish_plane(&e, c, 4, constant,
               (kl_lane[5]){TAKE(2, 62), TAKE(8, 55), TAKE(14, 39), TAKE(15, 41), TAKE(21, 2)});
#undef TAKE
}

KL_INLINE void apply_rounds_in_memory(kl_lane lanes[25], kl_lane between[25], unsigned rounds) {
  kl_lane c[5];
  parities(c, lanes);
  kl_lane *a = lanes;
  kl_lane *e = between;
  const uint64_t *const end = ROUND_CONSTANTS + KL_P1600_ROUNDS;
  for (const uint64_t *constant = end - rounds; constant != end; constant++) {
    apply_round(e, a, c, constant);
    kl_lane *const spent = a;
    a = e;
    e = spent;
  }
  if (rounds % 2 == 0) return;
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) lanes[i] = between[i];
}

#endif
