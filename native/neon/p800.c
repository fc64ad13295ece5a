/*
 * Keccak-p[800] with four lanes in each 128-bit NEON register.
 *
 * Five lanes do not fit a register, so x = 0 and y = 0 are kept apart:
 *
 *             x = 0    x = 1 to 4
 *   y = 0     origin   planes[0]
 *   y = 1       s      planes[1]
 *   y = 2       i      planes[2]
 *   y = 3       d      planes[3]
 *   y = 4       e      planes[4]
 *
 * θ adds planes together. π turns each plane into a sheet, and χ combines whole sheets. A transposition then
 * makes planes of them again.
 */
#include "p800.h"

#include "access.h"

typedef struct {
  /* Lane (0, 0), four times. */
  uint32x4_t origin;
  /* Lanes (0, 1) to (0, 4). */
  uint32x4_t side;
  uint32x4_t planes[5];
} registers;

/* ρ's offsets modulo 32, for planes 0 to 4 and then the side. A negative count shifts to the right. */
#define SHIFTS(a, b, c, d) {{a, b, c, d}, {(a) - 32, (b) - 32, (c) - 32, (d) - 32}}
static const int32_t RHO_SHIFTS[6][2][4] = {
    SHIFTS(1, 30, 28, 27), SHIFTS(12, 6, 23, 20), SHIFTS(10, 11, 25, 7),
    SHIFTS(13, 15, 21, 8), SHIFTS(2, 29, 24, 14), SHIFTS(4, 3, 9, 18),
};

/*
 * π takes lane (x + 3y, x) to (x, y). These are its bytes' places in plane x, for y from 1 to 4, once the
 * side's lane stands in for the plane's lane on the diagonal.
 */
#define BYTES(slot) 4 * (slot), 4 * (slot) + 1, 4 * (slot) + 2, 4 * (slot) + 3
#define SLOTS(a, b, c, d) {BYTES(a), BYTES(b), BYTES(c), BYTES(d)}
static const uint8_t PI_BYTES[5][16] = {
    SLOTS(2, 0, 3, 1), SLOTS(3, 1, 0, 2), SLOTS(1, 2, 0, 3), SLOTS(0, 3, 1, 2), SLOTS(1, 3, 2, 0),
};

/*
 * AArch64 keeps these tables in registers. ARMv7-A has none to spare, so there the compiler must finish these
 * lanes before it reads any more of the table. This takes no instruction.
 */
KL_INLINE uint32x4_t before_reading(const uint8_t **table, uint32x4_t lanes) {
#ifdef __aarch64__
  (void)table;
#else
  __asm__ volatile("" : "+w"(lanes), "+r"(*table));
#endif
  return lanes;
}

KL_INLINE uint8x16_t next_in(const uint8_t **table) {
  const uint8x16_t entry = vld1q_u8(*table);
  *table += 16;
  return entry;
}

#ifdef __aarch64__

/* `into`, with one lane taken from the same slot of `from`. */
#define BLEND(into, from, slot) vcopyq_laneq_u32(into, slot, from, slot)

KL_INLINE uint32x4_t look_up(uint32x4_t lanes, uint8x16_t places) {
  return vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(lanes), places));
}

KL_INLINE uint32x4_t spread_first(uint32x4_t lanes) {
  return vdupq_laneq_u32(lanes, 0);
}

#else

/* A move of one lane would go through the floating-point unit, which is slow on a Cortex-A8. */
KL_INLINE uint32x2_t blend_half(uint32x2_t into, uint32x2_t from, unsigned slot) {
  const uint32x2_t first = vcreate_u32(0xffffffff);
  return slot % 2 == 0 ? vbsl_u32(first, from, into) : vbsl_u32(first, into, from);
}

KL_INLINE uint32x4_t blend(uint32x4_t into, uint32x4_t from, unsigned slot) {
  const uint32x2_t low = vget_low_u32(into);
  const uint32x2_t high = vget_high_u32(into);
  if (slot < 2) return vcombine_u32(blend_half(low, vget_low_u32(from), slot), high);
  return vcombine_u32(low, blend_half(high, vget_high_u32(from), slot));
}
#define BLEND blend

KL_INLINE uint32x4_t look_up(uint32x4_t lanes, uint8x16_t places) {
  const uint8x16_t all = vreinterpretq_u8_u32(lanes);
  const uint8x8x2_t halves = {{vget_low_u8(all), vget_high_u8(all)}};
  return vreinterpretq_u32_u8(
      vcombine_u8(vtbl2_u8(halves, vget_low_u8(places)), vtbl2_u8(halves, vget_high_u8(places))));
}

KL_INLINE uint32x4_t spread_first(uint32x4_t lanes) {
  return vdupq_lane_u32(vget_low_u32(lanes), 0);
}

#endif

KL_INLINE uint32x4_t rotate_by_one(uint32x4_t lanes) {
  return vsriq_n_u32(vshlq_n_u32(lanes, 1), lanes, 31);
}

KL_INLINE void theta(registers *a) {
  /* The parities C1 to C4, and C0 four times. */
  uint32x4_t c = a->planes[0];
  KL_UNROLLED for (unsigned y = 1; y < 5; y++) c = veorq_u32(c, a->planes[y]);
  const uint32x4_t halves = veorq_u32(a->side, vextq_u32(a->side, a->side, 2));
  const uint32x4_t c0 = veorq_u32(veorq_u32(halves, vrev64q_u32(halves)), a->origin);

  const uint32x4_t d = veorq_u32(vextq_u32(c0, c, 3), rotate_by_one(vextq_u32(c, c0, 1)));
  const uint32x4_t d0 = spread_first(veorq_u32(vextq_u32(c, c, 3), rotate_by_one(c)));
  KL_UNROLLED for (unsigned y = 0; y < 5; y++) a->planes[y] = veorq_u32(a->planes[y], d);
  a->side = veorq_u32(a->side, d0);
  a->origin = veorq_u32(a->origin, d0);
}

KL_INLINE uint32x4_t rotate_each(uint32x4_t lanes, const uint8_t **shifts) {
  lanes = before_reading(shifts, lanes);
  const uint32x4_t left = before_reading(shifts, vshlq_u32(lanes, vreinterpretq_s32_u8(next_in(shifts))));
  return before_reading(shifts, vorrq_u32(left, vshlq_u32(lanes, vreinterpretq_s32_u8(next_in(shifts)))));
}

KL_INLINE void rho(registers *a) {
  const uint8_t *shifts = (const uint8_t *)RHO_SHIFTS;
  KL_UNROLLED for (unsigned y = 0; y < 5; y++) a->planes[y] = rotate_each(a->planes[y], &shifts);
  a->side = rotate_each(a->side, &shifts);
}

KL_INLINE uint32x4_t shuffle(uint32x4_t lanes, const uint8_t **places) {
  lanes = before_reading(places, lanes);
  return before_reading(places, look_up(lanes, next_in(places)));
}

/* Fills sheets[x] with lanes (x, 1) to (x, 4), and returns lanes (1, 0) to (4, 0): the old diagonal. */
KL_INLINE uint32x4_t pi(uint32x4_t sheets[5], const registers *a) {
  const uint32x4_t *planes = a->planes;
  const uint8_t *places = (const uint8_t *)PI_BYTES;
  uint32x4_t diagonal = BLEND(planes[1], planes[2], 1);
  diagonal = BLEND(diagonal, planes[3], 2);
  diagonal = before_reading(&places, BLEND(diagonal, planes[4], 3));
  sheets[0] = shuffle(planes[0], &places);
  sheets[1] = shuffle(BLEND(planes[1], a->side, 0), &places);
  sheets[2] = shuffle(BLEND(planes[2], a->side, 1), &places);
  sheets[3] = shuffle(BLEND(planes[3], a->side, 2), &places);
  sheets[4] = shuffle(BLEND(planes[4], a->side, 3), &places);
  return diagonal;
}

KL_INLINE void transpose(uint32x4_t output[4], const uint32x4_t input[4]) {
  const uint32x4x2_t even = vzipq_u32(input[0], input[2]);
  const uint32x4x2_t odd = vzipq_u32(input[1], input[3]);
  KL_UNROLLED for (size_t half = 0; half < 2; half++) {
    const uint32x4x2_t two = vzipq_u32(even.val[half], odd.val[half]);
    output[2 * half] = two.val[0];
    output[2 * half + 1] = two.val[1];
  }
}

KL_INLINE void chi(registers *a, const uint32x4_t sheets[5], uint32x4_t first_plane) {
  const uint32x4_t next = vextq_u32(first_plane, a->origin, 1);
  const uint32x4_t after_next = vextq_u32(next, first_plane, 1);
  a->planes[0] = veorq_u32(first_plane, vbicq_u32(after_next, next));
  a->origin = veorq_u32(a->origin, spread_first(vbicq_u32(next, first_plane)));

  uint32x4_t mixed[5];
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) {
    mixed[x] = veorq_u32(sheets[x], vbicq_u32(sheets[(x + 2) % 5], sheets[(x + 1) % 5]));
  }
  a->side = mixed[0];
  transpose(a->planes + 1, mixed + 1);
}

static void permute(void *opaque, unsigned rounds) {
  uint32_t *lanes = ((kl_p800_neon_state *)opaque)->lanes;
  const uint32x4_t side = {lanes[5], lanes[10], lanes[15], lanes[20]};
  registers a;
  a.origin = vld1q_dup_u32(lanes);
  a.side = side;
  KL_UNROLLED for (size_t y = 0; y < 5; y++) a.planes[y] = vld1q_u32(lanes + 5 * y + 1);

  const uint64_t *const end = ROUND_CONSTANTS + KL_P800_ROUNDS;
  for (const uint64_t *constant = end - rounds; constant != end; constant++) {
    uint32x4_t sheets[5];
    theta(&a);
    rho(&a);
    const uint32x4_t first_plane = pi(sheets, &a);
    chi(&a, sheets, first_plane);
    a.origin = veorq_u32(a.origin, vdupq_n_u32((uint32_t)*constant));
  }

  KL_UNROLLED for (size_t y = 0; y < 5; y++) vst1q_u32(lanes + 5 * y + 1, a.planes[y]);
  vst1q_lane_u32(lanes, a.origin, 0);
  vst1q_lane_u32(lanes + 5, a.side, 0);
  vst1q_lane_u32(lanes + 10, a.side, 1);
  vst1q_lane_u32(lanes + 15, a.side, 2);
  vst1q_lane_u32(lanes + 20, a.side, 3);
}

static void initialise(void *state) {
  wipe(state, KL_P800_BYTES);
}

const kl_backend kl_p800_neon = {
    .width_bytes = KL_P800_BYTES,
    .initialise = initialise,
    .add_bytes = add_bytes,
    .overwrite = overwrite,
    .overwrite_with_zeros = overwrite_with_zeros,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .permute = permute,
};
