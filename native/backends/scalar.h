/*
 * The operations of a tuned back end on integer registers, for either width.
 *
 * The file that includes this one first defines the types kl_lane and kl_state, the constants LANE_BYTES,
 * LANE_BITS and ROUNDS, and load_lane and store_lane.
 */
#ifndef KL_SCALAR_H
#define KL_SCALAR_H

#include "scalar_round.h"

static void add_byte(kl_state *state, size_t offset, uint8_t byte) {
  state->lanes[offset / LANE_BYTES] ^= (kl_lane)byte << 8 * (offset % LANE_BYTES);
}

/* The true value of the lane that holds the byte at `offset`. */
static kl_lane lane_at(const kl_state *state, size_t offset) {
  return state->lanes[offset / LANE_BYTES] ^ complement_mask((unsigned)(offset / LANE_BYTES));
}

static uint8_t byte_at(const kl_state *state, size_t offset) {
  return (uint8_t)(lane_at(state, offset) >> 8 * (offset % LANE_BYTES));
}

static void initialise(void *opaque) {
  /* Volatile, because this is also the wipe: the stores must happen even if nothing reads them. */
  volatile kl_state *state = opaque;
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) state->lanes[i] = complement_mask(i);
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) state->between[i] = 0;
}

static void add_bytes(void *opaque, size_t offset, const uint8_t *data, size_t length) {
  kl_state *state = opaque;
  for (; length > 0 && offset % LANE_BYTES != 0; length--) add_byte(state, offset++, *data++);
  kl_lane *lane = state->lanes + offset / LANE_BYTES;
  for (; length >= LANE_BYTES; length -= LANE_BYTES, data += LANE_BYTES) *lane++ ^= load_lane(data);
  for (size_t i = 0; i < length; i++) *lane ^= (kl_lane)data[i] << 8 * i;
}

KL_INLINE int lane_is_next(unsigned lane, size_t offset, size_t remaining) {
  return offset == (size_t)lane * LANE_BYTES && remaining >= LANE_BYTES;
}

static void overwrite_byte(kl_state *state, size_t offset, uint8_t byte) {
  add_byte(state, offset, byte_at(state, offset) ^ byte);
}

/*
 * In this and in extract_and_add, the loop over whole lanes is unrolled, so that each mask is a constant. For
 * a caller with a constant offset and length, the tests vanish too.
 */
KL_INLINE void overwrite(void *opaque, size_t offset, const uint8_t *data, size_t length) {
  kl_state *state = opaque;
  size_t i = 0;
  for (; i < length && (offset + i) % LANE_BYTES != 0; i++) overwrite_byte(state, offset + i, data[i]);
  KL_UNROLLED for (unsigned lane = 0; lane < 25; lane++) {
    if (!lane_is_next(lane, offset + i, length - i)) continue;
    state->lanes[lane] = load_lane(data + i) ^ complement_mask(lane);
    i += LANE_BYTES;
  }
  for (; i < length; i++) overwrite_byte(state, offset + i, data[i]);
}

static void overwrite_with_zeros(void *state, size_t offset, size_t length) {
  for (size_t i = 0; i < length; i++) add_byte(state, offset + i, byte_at(state, offset + i));
}

/* Whether a whole lane comes next. */
static int at_whole_lane(size_t offset, size_t remaining) {
  return offset % LANE_BYTES == 0 && remaining >= LANE_BYTES;
}

static void extract(const void *state, size_t offset, uint8_t *output, size_t length) {
  for (size_t i = 0; i < length;) {
    if (at_whole_lane(offset + i, length - i)) {
      store_lane(output + i, lane_at(state, offset + i));
      i += LANE_BYTES;
    } else {
      output[i] = byte_at(state, offset + i);
      i++;
    }
  }
}

KL_INLINE void extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                               size_t length) {
  size_t i = 0;
  for (; i < length && (offset + i) % LANE_BYTES != 0; i++) output[i] = input[i] ^ byte_at(state, offset + i);
  KL_UNROLLED for (unsigned lane = 0; lane < 25; lane++) {
    if (!lane_is_next(lane, offset + i, length - i)) continue;
    store_lane(output + i, load_lane(input + i) ^ lane_at(state, (size_t)lane * LANE_BYTES));
    i += LANE_BYTES;
  }
  for (; i < length; i++) output[i] = input[i] ^ byte_at(state, offset + i);
}

/* Two rounds a loop, from one array into the other and back. */
static void permute(void *opaque, unsigned rounds) {
  volatile kl_state *state = opaque;
  kl_lane last_plane[5];
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) last_plane[x] = state->lanes[x + 20];

  for (unsigned i = ROUNDS - rounds; i < ROUNDS; i += 2) {
    apply_round(state->between, state->lanes, last_plane, (kl_lane)ROUND_CONSTANTS[i]);
    if (i + 1 == ROUNDS) {
      for (unsigned lane = 0; lane < 25; lane++) state->lanes[lane] = state->between[lane];
      return;
    }
    apply_round(state->lanes, state->between, last_plane, (kl_lane)ROUND_CONSTANTS[i + 1]);
  }
}

#endif
