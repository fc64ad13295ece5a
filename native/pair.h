/*
 * The pair interface: two Keccak-p[1600] states that are permuted together, in the halves of 128-bit vectors.
 *
 * `which` is 0 or 1. In all else the rules of state.h hold: the back end owns the layout, offsets and bytes
 * are those of FIPS 202's string, and no branch or address may depend on the states or the data.
 */
#ifndef KL_PAIR_H
#define KL_PAIR_H

#include "state.h"

typedef struct {
  /* Sets every bit of both states to zero, and leaves no trace of what they held. */
  void (*initialise)(void *pair);

  /* XORs data into one state. */
  void (*add_bytes)(void *pair, unsigned which, size_t offset, const uint8_t *data, size_t length);

  /* XORs as many bytes into each state. It is quicker than two calls of add_bytes. */
  void (*add_to_both)(void *pair, size_t offset, const uint8_t *first, const uint8_t *second, size_t length);

  void (*overwrite)(void *pair, unsigned which, size_t offset, const uint8_t *data, size_t length);

  void (*extract)(const void *pair, unsigned which, size_t offset, uint8_t *output, size_t length);

  /* output = input XOR one state. The two may be the same buffer. */
  void (*extract_and_add)(const void *pair, unsigned which, size_t offset, const uint8_t *input,
                          uint8_t *output, size_t length);

  /*
   * XORs the start of each state with its own run of input, and gives out the sums. The runs have `lanes`
   * lanes each and lie end to end, in both buffers, which may be the same. The states then hold the sums, or
   * with `keep_input` the input. It is much quicker than extract_and_add and overwrite on each.
   */
  void (*exchange_lanes)(void *pair, const uint8_t *input, uint8_t *output, size_t lanes, int keep_input);

  /* Applies the last `rounds` rounds of Keccak-f to both states, at most all 24. */
  void (*permute)(void *pair, unsigned rounds);
} kl_pair_backend;

#endif
