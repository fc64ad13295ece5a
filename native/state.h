/*
 * The state interface: all that a mode may do to a Keccak-p state.
 *
 * A back end fills in one kl_backend for one width. It owns the layout of its state, which may be
 * complemented or interleaved, and it may demand a fixed address. Offsets and bytes are always those of FIPS
 * 202's string.
 *
 * The caller keeps offset + length within width_bytes. No branch or address may depend on the state or the
 * data.
 */
#ifndef KL_STATE_H
#define KL_STATE_H

#include <stddef.h>
#include <stdint.h>

enum { KL_P1600_BYTES = 200, KL_P1600_ROUNDS = 24, KL_P800_BYTES = 100, KL_P800_ROUNDS = 22 };

typedef struct {
  /* 200 for Keccak-p[1600], and 100 for Keccak-p[800]. */
  size_t width_bytes;

  /* Sets every bit to zero, and leaves no trace of what the state held. */
  void (*initialise)(void *state);

  /* XORs data into the state. */
  void (*add_bytes)(void *state, size_t offset, const uint8_t *data, size_t length);

  void (*overwrite)(void *state, size_t offset, const uint8_t *data, size_t length);

  void (*overwrite_with_zeros)(void *state, size_t offset, size_t length);

  void (*extract)(const void *state, size_t offset, uint8_t *output, size_t length);

  /* output = input XOR state. The two may be the same buffer. */
  void (*extract_and_add)(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
                          size_t length);

  /* Applies the last `rounds` rounds of Keccak-f, at most all 12 + 2l of them. */
  void (*permute)(void *state, unsigned rounds);
} kl_backend;

#endif
