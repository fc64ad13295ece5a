/* One state, with each lane in a 64-bit NEON register. Both ARMv7-A and AArch64 have 32 of those. */
#include "p1600.h"

#include "access.h"

/*
 * Given the other type, each compiler takes some lanes for integers and carries them to the general registers
 * and back.
 */
#ifdef __clang__
typedef uint64x1_t kl_lane;
#else
typedef uint8x8_t kl_lane;
#endif

KL_INLINE kl_lane eor(kl_lane a, kl_lane b) {
  return a ^ b;
}

KL_INLINE kl_lane eor3(kl_lane a, kl_lane b, kl_lane c) {
  return eor(eor(a, b), c);
}

KL_INLINE kl_lane bcax(kl_lane a, kl_lane b, kl_lane c) {
  return a ^ (b & ~c);
}

/* NEON has no rotation. It takes a shift and a shift that inserts, or for whole bytes one extraction. */
#define WIDE(lane) ((uint64x1_t)(lane))
#define BY_BITS(lane, n) ((kl_lane)vsri_n_u64(vshl_n_u64(WIDE(lane), n), WIDE(lane), 64 - (n)))
#define BY_BYTES(lane, n) ((kl_lane)vext_u8((uint8x8_t)(lane), (uint8x8_t)(lane), (8 - (n) / 8) % 8))
#define XAR(a, b, n) __builtin_choose_expr((n) % 8 == 0, BY_BYTES(eor(a, b), n), BY_BITS(eor(a, b), n))

KL_INLINE kl_lane rax1(kl_lane a, kl_lane b) {
  return eor(a, BY_BITS(b, 1));
}

KL_INLINE kl_lane load_constant(const uint64_t *constant) {
  return (kl_lane)vld1_u64(constant);
}

#include "round.h"

static void initialise(void *state) {
  wipe(state, KL_P1600_BYTES);
}

static void permute(void *opaque, unsigned rounds) {
  kl_p1600_neon_state *state = opaque;
  kl_lane a[25];
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) a[i] = (kl_lane)vld1_u64(&state->lanes[i]);
  apply_rounds(a, rounds);
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) vst1_u64(&state->lanes[i], WIDE(a[i]));
}

const kl_backend kl_p1600_neon = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = initialise,
    .add_bytes = add_bytes,
    .overwrite = overwrite,
    .overwrite_with_zeros = overwrite_with_zeros,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .permute = permute,
};
