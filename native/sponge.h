/* The sponge for whole bytes, over any back end: SHA-3, SHAKE and their kin. */
#ifndef KL_SPONGE_H
#define KL_SPONGE_H

#include "state.h"

/* The suffix bits and then the first 1 of pad10*1, from the low end. */
enum { KL_SUFFIX_KECCAK = 0x01, KL_SUFFIX_SHA3 = 0x06, KL_SUFFIX_SHAKE = 0x1f };

/*
 * Fill in the first three fields, then call start, absorb any number of times, pad once, and squeeze any
 * number of times. Starting again wipes the state.
 *
 * The back end is an argument and not a field, so that a program with only one links to it directly, and
 * keeps only the operations that it uses.
 */
typedef struct {
  void *state;       /* of the back end's own type */
  size_t rate_bytes; /* from 1 to width_bytes - 1 */
  unsigned rounds;
  size_t position; /* the bytes of the current block that are used */
} kl_sponge;

void kl_sponge_start(const kl_backend *backend, kl_sponge *sponge);
void kl_sponge_absorb(const kl_backend *backend, kl_sponge *sponge, const uint8_t *data, size_t length);
/* suffix_byte is from 0x01 to 0x7f. */
void kl_sponge_pad(const kl_backend *backend, kl_sponge *sponge, uint8_t suffix_byte);
void kl_sponge_squeeze(const kl_backend *backend, kl_sponge *sponge, uint8_t *output, size_t length);

#endif
