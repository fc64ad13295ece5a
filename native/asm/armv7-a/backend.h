/* Assembly for little-endian ARMv7-A with NEON: Keccak-p[1600] in NEON, and Keccak-p[800] in scalar code. */
#ifndef KL_ARMV7_H
#define KL_ARMV7_H

#include "../../state.h"

typedef struct {
  uint64_t lanes[25];
} kl_p1600_armv7_state;

typedef struct {
  uint32_t lanes[25];
  /* The lanes between π and χ. */
  uint32_t moved[25];
} kl_p800_armv7_state;

extern const kl_backend kl_p1600_armv7;
extern const kl_backend kl_p800_armv7;

void kl_p1600_armv7_permute(void *state, unsigned rounds);
void kl_p800_armv7_permute(void *state, unsigned rounds);

/* The byte operations of state.h, for both widths. */
void kl_armv7_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_armv7_overwrite(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_armv7_overwrite_with_zeros(void *state, size_t offset, size_t length);
void kl_armv7_extract(const void *state, size_t offset, uint8_t *output, size_t length);
void kl_armv7_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                              size_t length);

#endif
