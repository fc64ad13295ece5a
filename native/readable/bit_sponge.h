/* The sponge of FIPS 202 section 4 with pad10*1, where neither the rate nor any length need be whole bytes.
 */
#ifndef KL_BIT_SPONGE_H
#define KL_BIT_SPONGE_H

#include <stddef.h>
#include <stdint.h>

/* kl_keccak_p, or a function with the same result that is faster or keeps a record. */
typedef void kl_permutation(uint8_t *string, unsigned width, unsigned rounds);

/* Call start, absorb any number of times (the suffix is the last piece), pad once, and squeeze any number. */
typedef struct {
  uint8_t state[200];
  kl_permutation *permute;
  unsigned width;
  unsigned rounds;
  size_t rate_bits; /* from 1 to width - 1 */
  size_t position;  /* the bits of the current block that are used */
} kl_bit_sponge;

void kl_bit_sponge_start(kl_bit_sponge *sponge, kl_permutation *permute, unsigned width, unsigned rounds,
                         size_t rate_bits);
/* A partial last byte gives its low bits. */
void kl_bit_sponge_absorb(kl_bit_sponge *sponge, const uint8_t *data, size_t bits);
void kl_bit_sponge_pad(kl_bit_sponge *sponge);
/* The high bits of a partial last byte become zero. */
void kl_bit_sponge_squeeze(kl_bit_sponge *sponge, uint8_t *output, size_t bits);

#endif
