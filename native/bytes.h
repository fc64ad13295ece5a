/* Lanes are little-endian on every CPU. Compilers turn these into one load or store where they can. */
#ifndef KL_BYTES_H
#define KL_BYTES_H

#include <stdint.h>

static inline uint64_t kl_load64(const uint8_t *bytes) {
  return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 | (uint64_t)bytes[3] << 24 |
         (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 | (uint64_t)bytes[6] << 48 |
         (uint64_t)bytes[7] << 56;
}

static inline void kl_store64(uint8_t *bytes, uint64_t lane) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  /* Eight stores of a byte are not merged for WebAssembly. */
  __builtin_memcpy(bytes, &lane, 8);
#else
  for (unsigned i = 0; i < 8; i++) bytes[i] = (uint8_t)(lane >> 8 * i);
#endif
}

static inline uint32_t kl_load32(const uint8_t *bytes) {
  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void kl_store32(uint8_t *bytes, uint32_t lane) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
  __builtin_memcpy(bytes, &lane, 4);
#else
  for (unsigned i = 0; i < 4; i++) bytes[i] = (uint8_t)(lane >> 8 * i);
#endif
}

#endif
