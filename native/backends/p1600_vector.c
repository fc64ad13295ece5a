#include "p1600_vector.h"

#include "../bytes.h"
#include "p1600.h"

static void initialise(void *opaque) {
  /* Volatile, because this is also the wipe: the stores must happen even if nothing reads them. */
  volatile kl_p1600_vector_pair *pair = opaque;
  const kl_lane_pair zero = {0, 0};
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) pair->lanes[i] = zero;
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) pair->between[i] = zero;
}

KL_INLINE void add_byte_pair(kl_p1600_vector_pair *pair, size_t offset, uint8_t first, uint8_t second) {
  const kl_lane_pair bytes = {first, second};
  pair->lanes[offset / 8] ^= bytes << 8 * (offset % 8);
}

static void add_to_both(void *opaque, size_t offset, const uint8_t *first, const uint8_t *second,
                        size_t length) {
  kl_p1600_vector_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) add_byte_pair(pair, offset + i, first[i], second[i]);
  for (kl_lane_pair *lane = pair->lanes + (offset + i) / 8; i + 8 <= length; i += 8) {
    *lane++ ^= (kl_lane_pair){kl_load64(first + i), kl_load64(second + i)};
  }
  for (; i < length; i++) add_byte_pair(pair, offset + i, first[i], second[i]);
}

static void add_bytes(void *pair, unsigned which, size_t offset, const uint8_t *data, size_t length) {
  static const uint8_t zeros[KL_P1600_BYTES];
  add_to_both(pair, offset, which == 0 ? data : zeros, which == 0 ? zeros : data, length);
}

KL_INLINE uint8_t byte_at(const kl_p1600_vector_pair *pair, unsigned which, size_t offset) {
  return (uint8_t)(pair->lanes[offset / 8][which] >> 8 * (offset % 8));
}

KL_INLINE void extract(const void *opaque, unsigned which, size_t offset, uint8_t *output, size_t length) {
  const kl_p1600_vector_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) output[i] = byte_at(pair, which, offset + i);
  for (const kl_lane_pair *lane = pair->lanes + (offset + i) / 8; i + 8 <= length; i += 8) {
    kl_store64(output + i, (*lane++)[which]);
  }
  for (; i < length; i++) output[i] = byte_at(pair, which, offset + i);
}

static void extract_and_add(const void *opaque, unsigned which, size_t offset, const uint8_t *input,
                            uint8_t *output, size_t length) {
  const kl_p1600_vector_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) output[i] = input[i] ^ byte_at(pair, which, offset + i);
  for (const kl_lane_pair *lane = pair->lanes + (offset + i) / 8; i + 8 <= length; i += 8) {
    kl_store64(output + i, kl_load64(input + i) ^ (*lane++)[which]);
  }
  for (; i < length; i++) output[i] = input[i] ^ byte_at(pair, which, offset + i);
}

static void overwrite_byte(kl_p1600_vector_pair *pair, unsigned which, size_t offset, uint8_t byte) {
  const uint64_t change = byte_at(pair, which, offset) ^ byte;
  pair->lanes[offset / 8][which] ^= change << 8 * (offset % 8);
}

static void overwrite(void *opaque, unsigned which, size_t offset, const uint8_t *data, size_t length) {
  kl_p1600_vector_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) overwrite_byte(pair, which, offset + i, data[i]);
  for (; i + 8 <= length; i += 8) pair->lanes[(offset + i) / 8][which] = kl_load64(data + i);
  for (; i < length; i++) overwrite_byte(pair, which, offset + i, data[i]);
}

KL_INLINE void exchange_lanes(void *opaque, const uint8_t *input, uint8_t *output, size_t lanes,
                              int keep_input) {
  kl_p1600_vector_pair *pair = opaque;
  KL_UNROLLED for (size_t i = 0; i < 25; i++) {
    if (i >= lanes) continue;
    const kl_lane_pair given = {kl_load64(input + 8 * i), kl_load64(input + 8 * (lanes + i))};
    const kl_lane_pair sum = pair->lanes[i] ^ given;
    pair->lanes[i] = keep_input ? given : sum;
    kl_store64(output + 8 * i, sum[0]);
    kl_store64(output + 8 * (lanes + i), sum[1]);
  }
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
