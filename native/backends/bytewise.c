#include "bytewise.h"

void kl_wipe(void *state, size_t length) {
  for (volatile uint8_t *byte = state; length > 0; length--) *byte++ = 0;
}

void kl_bytewise_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length) {
  for (uint8_t *byte = (uint8_t *)state + offset; length > 0; length--) *byte++ ^= *data++;
}

void kl_bytewise_overwrite(void *state, size_t offset, const uint8_t *data, size_t length) {
  for (uint8_t *byte = (uint8_t *)state + offset; length > 0; length--) *byte++ = *data++;
}

void kl_bytewise_overwrite_with_zeros(void *state, size_t offset, size_t length) {
  kl_wipe((uint8_t *)state + offset, length);
}

void kl_bytewise_extract(const void *state, size_t offset, uint8_t *output, size_t length) {
  for (const uint8_t *byte = (const uint8_t *)state + offset; length > 0; length--) *output++ = *byte++;
}

void kl_bytewise_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                                 size_t length) {
  for (const uint8_t *byte = (const uint8_t *)state + offset; length > 0; length--)
    *output++ = *input++ ^ *byte++;
}
