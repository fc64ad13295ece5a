/* Keccak-p[1600] and Keccak-p[800] in AArch64 assembly, with the state in general registers. */
#ifndef KL_AARCH64_H
#define KL_AARCH64_H

#include "../../state.h"

/* Both hold the bytes of FIPS 202's string. The permutations spill nothing, so there is no working space. */
typedef struct {
  uint64_t lanes[25];
} kl_p1600_aarch64_state;

typedef struct {
  uint32_t lanes[25];
} kl_p800_aarch64_state;

extern const kl_backend kl_p1600_aarch64;
extern const kl_backend kl_p800_aarch64;

void kl_p1600_aarch64_initialise(void *state);
void kl_p1600_aarch64_permute(void *state, unsigned rounds);

void kl_p800_aarch64_initialise(void *state);
void kl_p800_aarch64_permute(void *state, unsigned rounds);

/* For either width. */
void kl_aarch64_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_aarch64_overwrite(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_aarch64_overwrite_with_zeros(void *state, size_t offset, size_t length);
void kl_aarch64_extract(const void *state, size_t offset, uint8_t *output, size_t length);
void kl_aarch64_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                                size_t length);

#endif
