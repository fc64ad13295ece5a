/* The byte operations of state.h, for any state that begins with the bytes of FIPS 202's string. */
#ifndef KL_BYTEWISE_H
#define KL_BYTEWISE_H

#include "../state.h"

/* Clears all of a state, its working space included. The stores happen even if nothing reads them. */
void kl_wipe(void *state, size_t length);

void kl_bytewise_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_bytewise_overwrite(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_bytewise_overwrite_with_zeros(void *state, size_t offset, size_t length);
void kl_bytewise_extract(const void *state, size_t offset, uint8_t *output, size_t length);
void kl_bytewise_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                                 size_t length);

/* Fills those five fields of a kl_backend. */
#define KL_BYTEWISE_OPERATIONS                                                                               \
  .add_bytes = kl_bytewise_add_bytes, .overwrite = kl_bytewise_overwrite,                                    \
  .overwrite_with_zeros = kl_bytewise_overwrite_with_zeros, .extract = kl_bytewise_extract,                  \
  .extract_and_add = kl_bytewise_extract_and_add

#endif
