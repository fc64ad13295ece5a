/* Keccak-p[1600] in SSE2 assembly, for 32-bit x86. */
#ifndef KL_P1600_SSE2_H
#define KL_P1600_SSE2_H

#include "../../state.h"

/* SSE2 takes an operand from memory only at a multiple of 16. */
typedef struct __attribute__((aligned(16))) {
  /* Between calls, the bytes of FIPS 202's string. The last one is padding. */
  uint64_t lanes[26];
  /* Working space, kept here so that it gets wiped: two buffers of 15 vectors, and three of theta's D. */
  uint32_t vectors[33][4];
} kl_p1600_sse2_state;

extern const kl_backend kl_p1600_sse2;

void kl_p1600_sse2_initialise(void *state);
void kl_p1600_sse2_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_p1600_sse2_extract(const void *state, size_t offset, uint8_t *output, size_t length);
void kl_p1600_sse2_permute(void *state, unsigned rounds);

#endif
