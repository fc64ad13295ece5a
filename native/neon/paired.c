/*
 * Two states, with the same lane of both in a 128-bit NEON register.
 *
 * AArch64 has 32 of those. ARMv7-A has 16, so there the states stay in memory.
 */
#include "paired.h"

#include <arm_neon.h>

typedef kl_p1600_neon_paired_pair kl_pair;

#include "../backends/pair_access.h"

typedef kl_lane_pair kl_lane;

KL_INLINE kl_lane eor(kl_lane a, kl_lane b) {
  return veorq_u64(a, b);
}

KL_INLINE kl_lane load_constant(const uint64_t *constant) {
  return vld1q_dup_u64(constant);
}

#ifdef __ARM_FEATURE_SHA3

#define BACKEND kl_p1600_neon_paired_sha3
#define eor3 veor3q_u64
#define bcax vbcaxq_u64
#define rax1 vrax1q_u64
/* The instruction rotates to the right. */
#define XAR(a, b, n) vxarq_u64(a, b, 64 - (n))

#else

#define BACKEND kl_p1600_neon_paired
#define ROTATE(lane, n) vsriq_n_u64(vshlq_n_u64(lane, n), lane, 64 - (n))
#define XAR(a, b, n) ROTATE(eor(a, b), n)

KL_INLINE kl_lane eor3(kl_lane a, kl_lane b, kl_lane c) {
  return eor(eor(a, b), c);
}

KL_INLINE kl_lane bcax(kl_lane a, kl_lane b, kl_lane c) {
  return eor(a, vbicq_u64(b, c));
}

KL_INLINE kl_lane rax1(kl_lane a, kl_lane b) {
  return eor(a, ROTATE(b, 1));
}

#endif

#ifdef __aarch64__

#include "round.h"

static void permute(void *opaque, unsigned rounds) {
  kl_pair *pair = opaque;
  kl_lane a[25];
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) a[i] = pair->lanes[i];
  apply_rounds(a, rounds);
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) pair->lanes[i] = a[i];
}

#else

#include "planes.h"

static void permute(void *opaque, unsigned rounds) {
  kl_pair *pair = opaque;
  apply_rounds_in_memory(pair->lanes, pair->between, rounds);
}

#endif

static void initialise(void *pair) {
  /* Volatile, because this is also the wipe: the stores must happen even if nothing reads them. */
  volatile kl_lane *lanes = pair;
  const kl_lane zero = {0, 0};
  KL_UNROLLED for (size_t i = 0; i < sizeof(kl_pair) / sizeof zero; i++) lanes[i] = zero;
}

const kl_pair_backend BACKEND = {
    .initialise = initialise,
    .add_bytes = add_bytes,
    .add_to_both = add_to_both,
    .overwrite = overwrite,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .exchange_lanes = exchange_lanes,
    .permute = permute,
};
