#include "p1600_scalar.h"

#include "../bytes.h"
#include "p1600_round.h"

/* The tests hold this back end to the readable steps, which derive these constants. */
static const uint64_t ROUND_CONSTANTS[KL_P1600_ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000, 0x000000000000808b,
    0x0000000080000001, 0x8000000080008081, 0x8000000000008009, 0x000000000000008a, 0x0000000000000088,
    0x0000000080008009, 0x000000008000000a, 0x000000008000808b, 0x800000000000008b, 0x8000000000008089,
    0x8000000000008003, 0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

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
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) state->lanes[i] = complement_mask(i);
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

KL_INLINE void copy_lanes(uint64_t *to, const uint64_t *from) {
#pragma GCC unroll 25
  for (unsigned i = 0; i < 25; i++) to[i] = from[i];
}

/* With every index a constant, a and e become plain variables, and the copy between them costs nothing. */
static void permute(void *opaque, unsigned rounds) {
  kl_p1600_scalar_state *state = opaque;
  uint64_t a[25];
  copy_lanes(a, state->lanes);
  for (unsigned i = KL_P1600_ROUNDS - rounds; i < KL_P1600_ROUNDS; i++) {
    uint64_t e[25];
    apply_round(e, a, ROUND_CONSTANTS[i]);
    copy_lanes(a, e);
  }
  copy_lanes(state->lanes, a);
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
