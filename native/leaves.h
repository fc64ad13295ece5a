/* Messages of equal length, hashed two at a time: batches, and the leaves of ParallelHash and KT. */
#ifndef KL_LEAVES_H
#define KL_LEAVES_H

#include "pair.h"

/* Fill in every field, and initialise the pair, before the first call. */
typedef struct {
  void *pair; /* of the back end's own type */
  size_t rate_bytes;
  unsigned rounds;
  uint8_t suffix_byte; /* as in sponge.h */
  size_t output_bytes; /* at most the rate */
} kl_leaf_sponge;

/* Absorbs the next `blocks` whole blocks of two leaves that are too long to be in memory at once. */
void kl_leaves_absorb(const kl_pair_backend *backend, const kl_leaf_sponge *sponge, const uint8_t *first,
                      const uint8_t *second, size_t blocks);

/*
 * Hashes `count` leaves that lie end to end, into outputs end to end, and leaves the pair initialised. The
 * first two carry on from whatever kl_leaves_absorb has taken.
 */
void kl_leaves_hash(const kl_pair_backend *backend, const kl_leaf_sponge *sponge, const uint8_t *leaves,
                    size_t leaf_bytes, size_t count, uint8_t *outputs);

#endif
