/*
 * The duplex and the full-state keyed duplex, over any back end. Lengths are in bits, and a partial last byte
 * holds its bits at the low end.
 */
#ifndef KL_DUPLEX_H
#define KL_DUPLEX_H

#include "state.h"

/* Fill in the fields, and initialise the state through its back end. Initialising it again wipes it. */
typedef struct {
  void *state;      /* of the back end's own type */
  size_t rate_bits; /* below the width */
  unsigned rounds;
} kl_duplex;

/* Pads at most rate_bits - 2 bits to one block, XORs it in, permutes, and gives at most rate_bits. */
void kl_duplexing(const kl_backend *backend, const kl_duplex *duplex, const uint8_t *input, size_t input_bits,
                  uint8_t *output, size_t output_bits);

/* XORs in a block of the whole width, unpadded, permutes, and gives rate_bits. The first block holds the key.
 */
void kl_full_state_duplexing(const kl_backend *backend, const kl_duplex *duplex, const uint8_t *block,
                             size_t width_bits, uint8_t *output);

#endif
