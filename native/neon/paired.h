/* Two states of Keccak-p[1600] in NEON intrinsics. */
#ifndef KL_P1600_NEON_PAIRED_H
#define KL_P1600_NEON_PAIRED_H

#include "../backends/p1600_vector.h"

typedef struct {
  /* Lane (x, y) is at x + 5y. */
  kl_lane_pair lanes[25];
#ifndef __aarch64__
  /* The states after every other round. They are kept here, and not on the stack, so that they get wiped. */
  kl_lane_pair between[25];
#endif
} kl_p1600_neon_paired_pair;

typedef kl_p1600_neon_paired_pair kl_p1600_neon_paired_sha3_pair;

/* paired.c gives the second when it is compiled for the SHA3 extension, and otherwise the first. */
extern const kl_pair_backend kl_p1600_neon_paired;
extern const kl_pair_backend kl_p1600_neon_paired_sha3;

#endif
