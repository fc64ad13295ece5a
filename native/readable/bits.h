/* Bit strings in FIPS 202 order: bit i is in byte i / 8, counted from the low end. */
#ifndef KL_BITS_H
#define KL_BITS_H

#include <stddef.h>
#include <stdint.h>

static inline unsigned kl_bit(const uint8_t *string, size_t i) {
  return (unsigned)string[i / 8] >> i % 8 & 1U;
}

static inline void kl_add_bit(uint8_t *string, size_t i, unsigned bit) {
  string[i / 8] ^= (uint8_t)(bit << i % 8);
}

/* Zeroes every byte that holds one of the first `bits` bits. */
static inline void kl_clear_bits(uint8_t *string, size_t bits) {
  for (size_t i = 0; i < bits / 8 + (bits % 8 != 0); i++) string[i] = 0;
}

#endif
