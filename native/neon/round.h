/*
 * The rounds of Keccak-p[1600] with a NEON register for each lane: 64 bits for one state, or 128 for two.
 *
 * 32 registers are just enough, though a compiler may still put a few lanes on the stack, where no wipe
 * reaches.
 *
 * The file that includes this one first defines the type kl_lane, and these operations, which are named after
 * the instructions of the SHA3 extension. XAR is a macro, because a shift's count is part of its instruction.
 *
 *   eor(a, b)      a ^ b                      eor3(a, b, c)  a ^ b ^ c
 *   rax1(a, b)     a ^ (b rotated left by 1)  XAR(a, b, n)   (a ^ b) rotated left by n
 *   bcax(a, b, c)  a ^ (b & ~c)               load_constant  a round constant, for each state
 */
#ifndef KL_NEON_ROUND_H
#define KL_NEON_ROUND_H

#include "../backends/p1600.h"

/*
 * No instruction, but the compiler must finish each lane in the order written. Left to itself it starts many
 * at once, and runs out of registers.
 */
KL_INLINE kl_lane in_order(kl_lane lane) {
  __asm__ volatile("" : "+w"(lane));
  return lane;
}

KL_INLINE void parities(kl_lane c[5], const kl_lane a[25]) {
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
    c[x] = in_order(eor3(eor3(a[x], a[x + 5], a[x + 10]), a[x + 15], a[x + 20]));
  }
}

/* What θ adds to each column. */
KL_INLINE void theta_effect(kl_lane d[5], const kl_lane c[5]) {
  /* In this order, each step after the first is the last to need one of the parities. */
  KL_UNROLLED for (unsigned i = 0; i < 5; i++) {
    const unsigned x = 2 * i % 5;
    d[x] = in_order(rax1(c[(x + 4) % 5], c[(x + 1) % 5]));
  }
}

/* The rest of θ, then ρ and π. It follows π's cycle backwards, so each lane fills the place just left. */
KL_INLINE void theta_rho_pi(kl_lane b[25], const kl_lane a[25], const kl_lane d[5]) {
#define MOVE(to, from, offset) b[to] = in_order(XAR(a[from], d[(from) % 5], offset))
  b[0] = in_order(eor(a[0], d[0]));
  MOVE(10, 1, 1);
  MOVE(1, 6, 44);
  MOVE(6, 9, 20);
  MOVE(9, 22, 61);
  MOVE(22, 14, 39);
  MOVE(14, 20, 18);
  MOVE(20, 2, 62);
  MOVE(2, 12, 43);
  MOVE(12, 13, 25);
  MOVE(13, 19, 8);
  MOVE(19, 23, 56);
  MOVE(23, 15, 41);
  MOVE(15, 4, 27);
  MOVE(4, 24, 14);
  MOVE(24, 21, 2);
  MOVE(21, 8, 55);
  MOVE(8, 16, 45);
  MOVE(16, 5, 36);
  MOVE(5, 3, 28);
  MOVE(3, 18, 21);
  MOVE(18, 17, 15);
  MOVE(17, 11, 10);
  MOVE(11, 7, 6);
  MOVE(7, 10, 3);
#undef MOVE
}

KL_INLINE void chi(kl_lane a[25], const kl_lane b[25]) {
  KL_UNROLLED for (unsigned y = 0; y < 25; y += 5) {
    KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
      a[y + x] = in_order(bcax(b[y + x], b[y + (x + 2) % 5], b[y + (x + 1) % 5]));
    }
  }
}

KL_INLINE void apply_rounds(kl_lane a[25], unsigned rounds) {
  const uint64_t *const end = ROUND_CONSTANTS + KL_P1600_ROUNDS;
  for (const uint64_t *constant = end - rounds; constant != end; constant++) {
    kl_lane c[5];
    kl_lane d[5];
    kl_lane b[25];
    parities(c, a);
    theta_effect(d, c);
    theta_rho_pi(b, a, d);
    chi(a, b);
    a[0] = eor(a[0], load_constant(constant));
  }
}

#endif
