/* Two states of Keccak-p[1600] in the compiler's portable vectors, which become SIMD128, SSE2 or NEON. */
#ifndef KL_P1600_VECTOR_H
#define KL_P1600_VECTOR_H

#include "../pair.h"

/* The same lane of both states. */
typedef uint64_t kl_lane_pair __attribute__((vector_size(16)));

typedef struct {
  /* Lane (x, y) is at x + 5y. */
  kl_lane_pair lanes[25];
  /* The states after every other round. They are kept here, and not on the stack, so that they get wiped. */
  kl_lane_pair between[25];
} kl_p1600_vector_pair;

extern const kl_pair_backend kl_p1600_vector;

#endif
