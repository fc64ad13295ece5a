/*
 * The operations of a pair back end that read and write bytes, for states that lie in vectors of two lanes.
 *
 * The file that includes this one first defines the type kl_pair, with a field `kl_lane_pair lanes[25]`.
 */
#ifndef KL_PAIR_ACCESS_H
#define KL_PAIR_ACCESS_H

#include "../bytes.h"
#include "p1600.h"
#include "p1600_vector.h"

KL_INLINE void add_byte_pair(kl_pair *pair, size_t offset, uint8_t first, uint8_t second) {
  const kl_lane_pair bytes = {first, second};
  pair->lanes[offset / 8] ^= bytes << 8 * (offset % 8);
}

static void add_to_both(void *opaque, size_t offset, const uint8_t *first, const uint8_t *second,
                        size_t length) {
  kl_pair *pair = opaque;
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

KL_INLINE uint8_t byte_at(const kl_pair *pair, unsigned which, size_t offset) {
  return (uint8_t)(pair->lanes[offset / 8][which] >> 8 * (offset % 8));
}

KL_INLINE void extract(const void *opaque, unsigned which, size_t offset, uint8_t *output, size_t length) {
  const kl_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) output[i] = byte_at(pair, which, offset + i);
  for (const kl_lane_pair *lane = pair->lanes + (offset + i) / 8; i + 8 <= length; i += 8) {
    kl_store64(output + i, (*lane++)[which]);
  }
  for (; i < length; i++) output[i] = byte_at(pair, which, offset + i);
}

static void extract_and_add(const void *opaque, unsigned which, size_t offset, const uint8_t *input,
                            uint8_t *output, size_t length) {
  const kl_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) output[i] = input[i] ^ byte_at(pair, which, offset + i);
  for (const kl_lane_pair *lane = pair->lanes + (offset + i) / 8; i + 8 <= length; i += 8) {
    kl_store64(output + i, kl_load64(input + i) ^ (*lane++)[which]);
  }
  for (; i < length; i++) output[i] = input[i] ^ byte_at(pair, which, offset + i);
}

static void overwrite_byte(kl_pair *pair, unsigned which, size_t offset, uint8_t byte) {
  const uint64_t change = byte_at(pair, which, offset) ^ byte;
  pair->lanes[offset / 8][which] ^= change << 8 * (offset % 8);
}

static void overwrite(void *opaque, unsigned which, size_t offset, const uint8_t *data, size_t length) {
  kl_pair *pair = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % 8 != 0; i++) overwrite_byte(pair, which, offset + i, data[i]);
  for (; i + 8 <= length; i += 8) pair->lanes[(offset + i) / 8][which] = kl_load64(data + i);
  for (; i < length; i++) overwrite_byte(pair, which, offset + i, data[i]);
}

KL_INLINE void exchange_lanes(void *opaque, const uint8_t *input, uint8_t *output, size_t lanes,
                              int keep_input) {
  kl_pair *pair = opaque;
  KL_UNROLLED for (size_t i = 0; i < 25; i++) {
    if (i >= lanes) continue;
    const kl_lane_pair given = {kl_load64(input + 8 * i), kl_load64(input + 8 * (lanes + i))};
    const kl_lane_pair sum = pair->lanes[i] ^ given;
    pair->lanes[i] = keep_input ? given : sum;
    kl_store64(output + 8 * i, sum[0]);
    kl_store64(output + 8 * (lanes + i), sum[1]);
  }
}

#endif
