/*
 * One round of the tuned Keccak-p, with the five steps fused plane by plane. See scalar.h for kl_lane.
 *
 * Chi needs 25 NOTs, and WebAssembly has no scalar and-not. With six lanes kept complemented, De Morgan's
 * laws absorb all but five of them ("lane complementing", from the Keccak team's implementation overview).
 *
 * The lanes are volatile so that they stay in memory. Twenty-five variables do not fit in the registers of
 * x86-64, and V8 spills them at a higher cost than these loads and stores.
 */
#ifndef KL_SCALAR_ROUND_H
#define KL_SCALAR_ROUND_H

#include "p1600.h"

/* All ones for the lanes that are kept complemented, and zero for the others. */
KL_INLINE kl_lane complement_mask(unsigned lane) {
  const uint32_t complemented = 1UL << 1 | 1UL << 2 | 1UL << 8 | 1UL << 12 | 1UL << 17 | 1UL << 20;
  return 0 - (kl_lane)(complemented >> lane & 1);
}

KL_INLINE kl_lane rotate(kl_lane lane, unsigned offset) {
  return lane << (offset & (LANE_BITS - 1)) | lane >> (-offset & (LANE_BITS - 1));
}

/* Lane (x, y) after theta, rho and pi. */
KL_INLINE kl_lane moved_lane(const volatile kl_lane *a, const kl_lane d[5], unsigned x, unsigned y) {
  const unsigned from_x = (x + 3 * y) % 5;
  const unsigned from_y = x;
  return rotate(a[from_x + 5 * from_y] ^ d[from_x], RHO_OFFSETS[from_y][from_x]);
}

/* Plane y after theta, rho and pi. */
KL_INLINE void moved_plane(kl_lane b[5], const volatile kl_lane *a, const kl_lane d[5], unsigned y) {
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) b[x] = moved_lane(a, d, x, y);
}

/*
 * e = Rnd(a). A copy of the last plane passes from round to round, so that theta need not wait for its
 * stores. The numbers beside each plane say which of its lanes reach chi complemented.
 */
KL_INLINE void apply_round(volatile kl_lane *e, const volatile kl_lane *a, kl_lane last_plane[5],
                           kl_lane round_constant) {
  kl_lane c[5];
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) c[x] =
      last_plane[x] ^ (a[x] ^ a[x + 5] ^ a[x + 10] ^ a[x + 15]);
  const kl_lane d[5] = {
      c[4] ^ rotate(c[1], 1), c[0] ^ rotate(c[2], 1), c[1] ^ rotate(c[3], 1),
      c[2] ^ rotate(c[4], 1), c[3] ^ rotate(c[0], 1),
  };
  kl_lane b[5];

  moved_plane(b, a, d, 0); /* 0, 2, 3 */
  e[0] = b[0] ^ (b[1] | b[2]) ^ round_constant;
  e[1] = b[1] ^ (~b[2] | b[3]);
  e[2] = b[2] ^ (b[3] & b[4]);
  e[3] = b[3] ^ (b[4] | b[0]);
  e[4] = b[4] ^ (b[0] & b[1]);

  moved_plane(b, a, d, 1); /* 0, 2 */
  e[5] = b[0] ^ (b[1] | b[2]);
  e[6] = b[1] ^ (b[2] & b[3]);
  e[7] = b[2] ^ (b[3] | ~b[4]);
  e[8] = b[3] ^ (b[4] | b[0]);
  e[9] = b[4] ^ (b[0] & b[1]);

  moved_plane(b, a, d, 2); /* 0, 2 */
  e[10] = b[0] ^ (b[1] | b[2]);
  e[11] = b[1] ^ (b[2] & b[3]);
  e[12] = b[2] ^ (~b[3] & b[4]);
  e[13] = ~b[3] ^ (b[4] | b[0]);
  e[14] = b[4] ^ (b[0] & b[1]);

  moved_plane(b, a, d, 3); /* 1, 3, 4 */
  e[15] = b[0] ^ (b[1] & b[2]);
  e[16] = b[1] ^ (b[2] | b[3]);
  e[17] = b[2] ^ (~b[3] | b[4]);
  e[18] = ~b[3] ^ (b[4] & b[0]);
  e[19] = b[4] ^ (b[0] | b[1]);

  moved_plane(b, a, d, 4); /* 0, 3 */
  e[20] = last_plane[0] = b[0] ^ (~b[1] & b[2]);
  e[21] = last_plane[1] = ~b[1] ^ (b[2] | b[3]);
  e[22] = last_plane[2] = b[2] ^ (b[3] & b[4]);
  e[23] = last_plane[3] = b[3] ^ (b[4] | b[0]);
  e[24] = last_plane[4] = b[4] ^ (b[0] & b[1]);
}

#endif
