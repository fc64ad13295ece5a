#include "p1600_scalar.h"

#include "../bytes.h"
#include "p1600_round.h"

static void add_byte(kl_p1600_scalar_state *state, size_t offset, uint8_t byte) {
  state->lanes[offset / 8] ^= (uint64_t)byte << 8 * (offset % 8);
}

/* The true value of the lane that holds the byte at `offset`. */
static uint64_t lane_at(const kl_p1600_scalar_state *state, size_t offset) {
  return state->lanes[offset / 8] ^ complement_mask((unsigned)(offset / 8));
}

static uint8_t byte_at(const kl_p1600_scalar_state *state, size_t offset) {
  return (uint8_t)(lane_at(state, offset) >> 8 * (offset % 8));
}

static void initialise(void *opaque) {
  /* Volatile, because this is also the wipe: the stores must happen even if nothing reads them. */
  volatile kl_p1600_scalar_state *state = opaque;
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) state->lanes[i] = complement_mask(i);
  KL_UNROLLED for (unsigned i = 0; i < 25; i++) state->between[i] = 0;
}

static void add_bytes(void *opaque, size_t offset, const uint8_t *data, size_t length) {
  kl_p1600_scalar_state *state = opaque;
  for (; length > 0 && offset % 8 != 0; length--) add_byte(state, offset++, *data++);
  uint64_t *lane = state->lanes + offset / 8;
  for (; length >= 8; length -= 8, data += 8) *lane++ ^= kl_load64(data);
  for (size_t i = 0; i < length; i++) *lane ^= (uint64_t)data[i] << 8 * i;
}

static void overwrite(void *state, size_t offset, const uint8_t *data, size_t length) {
  for (size_t i = 0; i < length; i++) add_byte(state, offset + i, byte_at(state, offset + i) ^ data[i]);
}

static void overwrite_with_zeros(void *state, size_t offset, size_t length) {
  for (size_t i = 0; i < length; i++) add_byte(state, offset + i, byte_at(state, offset + i));
}

/* Whether the next eight bytes are one whole lane. */
static int at_whole_lane(size_t offset, size_t remaining) {
  return offset % 8 == 0 && remaining >= 8;
}

static void extract(const void *state, size_t offset, uint8_t *output, size_t length) {
  for (size_t i = 0; i < length;) {
    if (at_whole_lane(offset + i, length - i)) {
      kl_store64(output + i, lane_at(state, offset + i));
      i += 8;
    } else {
      output[i] = byte_at(state, offset + i);
      i++;
    }
  }
}

static void extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                            size_t length) {
  for (size_t i = 0; i < length;) {
    if (at_whole_lane(offset + i, length - i)) {
      kl_store64(output + i, kl_load64(input + i) ^ lane_at(state, offset + i));
      i += 8;
    } else {
      output[i] = input[i] ^ byte_at(state, offset + i);
      i++;
    }
  }
}

/* Two rounds a loop, from one array into the other and back. */
static void permute(void *opaque, unsigned rounds) {
  volatile kl_p1600_scalar_state *state = opaque;
  uint64_t last_plane[5];
  KL_UNROLLED for (unsigned x = 0; x < 5; x++) last_plane[x] = state->lanes[x + 20];

  for (unsigned i = KL_P1600_ROUNDS - rounds; i < KL_P1600_ROUNDS; i += 2) {
    apply_round(state->between, state->lanes, last_plane, ROUND_CONSTANTS[i]);
    if (i + 1 == KL_P1600_ROUNDS) {
      for (unsigned lane = 0; lane < 25; lane++) state->lanes[lane] = state->between[lane];
      return;
    }
    apply_round(state->lanes, state->between, last_plane, ROUND_CONSTANTS[i + 1]);
  }
}

const kl_backend kl_p1600_scalar = {
    .width_bytes = KL_P1600_BYTES,
    .initialise = initialise,
    .add_bytes = add_bytes,
    .overwrite = overwrite,
    .overwrite_with_zeros = overwrite_with_zeros,
    .extract = extract,
    .extract_and_add = extract_and_add,
    .permute = permute,
};
