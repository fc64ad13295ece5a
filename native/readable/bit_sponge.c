#include "bit_sponge.h"

#include "bits.h"

/* XORs `count` bits of one string into another, a byte at a time while both offsets allow it. */
static void add_bits(uint8_t *to, size_t to_offset, const uint8_t *from, size_t from_offset, size_t count) {
  size_t i = 0;
  if (to_offset % 8 == 0 && from_offset % 8 == 0) {
    for (; count - i >= 8; i += 8) to[(to_offset + i) / 8] ^= from[(from_offset + i) / 8];
  }
  for (; i < count; i++) kl_add_bit(to, to_offset + i, kl_bit(from, from_offset + i));
}

/* How many of `bits` fit in the current block. */
static size_t fitting(const kl_bit_sponge *sponge, size_t bits) {
  const size_t room = sponge->rate_bits - sponge->position;
  return bits < room ? bits : room;
}

static void permute_if_full(kl_bit_sponge *sponge) {
  if (sponge->position < sponge->rate_bits) return;
  sponge->permute(sponge->state, sponge->width, sponge->rounds);
  sponge->position = 0;
}

void kl_bit_sponge_start(kl_bit_sponge *sponge, kl_permutation *permute, unsigned width, unsigned rounds,
                         size_t rate_bits) {
  kl_clear_bits(sponge->state, 8 * sizeof sponge->state);
  sponge->permute = permute;
  sponge->width = width;
  sponge->rounds = rounds;
  sponge->rate_bits = rate_bits;
  sponge->position = 0;
}

void kl_bit_sponge_absorb(kl_bit_sponge *sponge, const uint8_t *data, size_t bits) {
  for (size_t done = 0; done < bits;) {
    const size_t count = fitting(sponge, bits - done);
    add_bits(sponge->state, sponge->position, data, done, count);
    sponge->position += count;
    done += count;
    permute_if_full(sponge);
  }
}

void kl_bit_sponge_pad(kl_bit_sponge *sponge) {
  const uint8_t one = 1;
  /* If the first 1 fills the block, the last 1 ends a block of its own. */
  kl_bit_sponge_absorb(sponge, &one, 1);
  sponge->position = sponge->rate_bits - 1;
  kl_bit_sponge_absorb(sponge, &one, 1);
}

void kl_bit_sponge_squeeze(kl_bit_sponge *sponge, uint8_t *output, size_t bits) {
  kl_clear_bits(output, bits);
  for (size_t done = 0; done < bits;) {
    permute_if_full(sponge);
    const size_t count = fitting(sponge, bits - done);
    add_bits(output, done, sponge->state, sponge->position, count);
    sponge->position += count;
    done += count;
  }
}
