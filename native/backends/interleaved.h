/*
 * The byte operations of state.h, for any state that begins with 25 bit-interleaved lanes: word 2i holds the
 * even bits of lane i, and word 2i + 1 its odd bits. A 64-bit rotation is then two 32-bit ones.
 */
#ifndef KL_INTERLEAVED_H
#define KL_INTERLEAVED_H

#include "../state.h"

/* Clears all of a state, its working space included. The stores happen even if nothing reads them. */
void kl_wipe_words(void *state, size_t count);

void kl_interleaved_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_interleaved_overwrite(void *state, size_t offset, const uint8_t *data, size_t length);
void kl_interleaved_overwrite_with_zeros(void *state, size_t offset, size_t length);
void kl_interleaved_extract(const void *state, size_t offset, uint8_t *output, size_t length);
void kl_interleaved_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                                    size_t length);

/* Fills those five fields of a kl_backend. */
#define KL_INTERLEAVED_OPERATIONS                                                                            \
  .add_bytes = kl_interleaved_add_bytes, .overwrite = kl_interleaved_overwrite,                              \
  .overwrite_with_zeros = kl_interleaved_overwrite_with_zeros, .extract = kl_interleaved_extract,            \
  .extract_and_add = kl_interleaved_extract_and_add

#endif
