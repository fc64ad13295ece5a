/*
 * The operations that read and write bytes, for a state that lies in memory as FIPS 202's string.
 *
 * NEON loads bytes from any address, so offsets need no lining up with the lanes.
 */
#ifndef KL_NEON_ACCESS_H
#define KL_NEON_ACCESS_H

#include <arm_neon.h>

#include "../backends/p1600.h"

#ifdef __ARM_BIG_ENDIAN
#error "These back ends need a little-endian CPU."
#endif

/* How many of the buffers `a` and `b` go into a sum. */
typedef enum { ZEROS, COPY, SUM } terms;

KL_INLINE uint8x16_t sum_of_16(const uint8_t *a, const uint8_t *b, terms used) {
  if (used == ZEROS) return vdupq_n_u8(0);
  return used == COPY ? vld1q_u8(a) : veorq_u8(vld1q_u8(a), vld1q_u8(b));
}

KL_INLINE uint8x8_t sum_of_8(const uint8_t *a, const uint8_t *b, terms used) {
  if (used == ZEROS) return vdup_n_u8(0);
  return used == COPY ? vld1_u8(a) : veor_u8(vld1_u8(a), vld1_u8(b));
}

KL_INLINE uint8_t sum_of_1(const uint8_t *a, const uint8_t *b, terms used) {
  if (used == ZEROS) return 0;
  return used == COPY ? *a : (uint8_t)(*a ^ *b);
}

/* A single load, from any address. */
KL_INLINE uint32_t load_word(const uint8_t *bytes) {
  uint32_t word;
  __builtin_memcpy(&word, bytes, sizeof word);
  return word;
}

KL_INLINE uint32_t sum_of_4(const uint8_t *a, const uint8_t *b, terms used) {
  if (used == ZEROS) return 0;
  return used == COPY ? load_word(a) : load_word(a) ^ load_word(b);
}

/* Writes the sum to `output`, which may be `a`. What is under 32 bytes goes by the bits of its length. */
KL_INLINE void write_sum(uint8_t *output, const uint8_t *a, const uint8_t *b, size_t length, terms used) {
  /* Padding and Keyak's offsets come a byte at a time. */
  if (length == 1) {
    *output = sum_of_1(a, b, used);
    return;
  }
  for (; length >= 32; length -= 32, output += 32, a += 32, b += 32) {
    const uint8x16_t low = sum_of_16(a, b, used);
    const uint8x16_t high = sum_of_16(a + 16, b + 16, used);
    vst1q_u8(output, low);
    vst1q_u8(output + 16, high);
  }
  size_t i = 0;
  if (length & 16) {
    vst1q_u8(output, sum_of_16(a, b, used));
    i += 16;
  }
  if (length & 8) {
    vst1_u8(output + i, sum_of_8(a + i, b + i, used));
    i += 8;
  }
  if (length & 4) {
    const uint32_t word = sum_of_4(a + i, b + i, used);
    __builtin_memcpy(output + i, &word, sizeof word);
    i += 4;
  }
  if (i == length) return;
  KL_UNROLLED for (unsigned j = 0; j < 3; j++) {
    if (i + j < length) output[i + j] = sum_of_1(a + i + j, b + i + j, used);
  }
}

static void add_bytes(void *state, size_t offset, const uint8_t *data, size_t length) {
  uint8_t *bytes = (uint8_t *)state + offset;
  write_sum(bytes, bytes, data, length, SUM);
}

static void overwrite(void *state, size_t offset, const uint8_t *data, size_t length) {
  write_sum((uint8_t *)state + offset, data, data, length, COPY);
}

static void overwrite_with_zeros(void *state, size_t offset, size_t length) {
  uint8_t *bytes = (uint8_t *)state + offset;
  write_sum(bytes, bytes, bytes, length, ZEROS);
}

static void extract(const void *state, size_t offset, uint8_t *output, size_t length) {
  const uint8_t *bytes = (const uint8_t *)state + offset;
  write_sum(output, bytes, bytes, length, COPY);
}

static void extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                            size_t length) {
  write_sum(output, input, (const uint8_t *)state + offset, length, SUM);
}

KL_INLINE void wipe(void *state, size_t width_bytes) {
  write_sum(state, state, state, width_bytes, ZEROS);
  /* The compiler must assume that this reads the state, so the stores happen even if nothing else does. */
  __asm__ volatile("" : : "r"(state) : "memory");
}

#endif
