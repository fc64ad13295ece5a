#include "duplex.h"

static uint8_t low_bits(uint8_t byte, size_t count) {
  return (uint8_t)(byte & ((1U << count) - 1));
}

static void add_bits(const kl_backend *backend, void *state, const uint8_t *data, size_t bits) {
  backend->add_bytes(state, 0, data, bits / 8);
  if (bits % 8 == 0) return;
  const uint8_t last = low_bits(data[bits / 8], bits % 8);
  backend->add_bytes(state, bits / 8, &last, 1);
}

static void flip_bit(const kl_backend *backend, void *state, size_t position) {
  const uint8_t byte = (uint8_t)(1U << position % 8);
  backend->add_bytes(state, position / 8, &byte, 1);
}

static void extract_bits(const kl_backend *backend, const void *state, uint8_t *output, size_t bits) {
  backend->extract(state, 0, output, (bits + 7) / 8);
  if (bits % 8 != 0) output[bits / 8] = low_bits(output[bits / 8], bits % 8);
}

void kl_duplexing(const kl_backend *backend, const kl_duplex *duplex, const uint8_t *input, size_t input_bits,
                  uint8_t *output, size_t output_bits) {
  add_bits(backend, duplex->state, input, input_bits);
  /* pad10*1 */
  flip_bit(backend, duplex->state, input_bits);
  flip_bit(backend, duplex->state, duplex->rate_bits - 1);
  backend->permute(duplex->state, duplex->rounds);
  extract_bits(backend, duplex->state, output, output_bits);
}

void kl_full_state_duplexing(const kl_backend *backend, const kl_duplex *duplex, const uint8_t *block,
                             size_t width_bits, uint8_t *output) {
  add_bits(backend, duplex->state, block, width_bits);
  backend->permute(duplex->state, duplex->rounds);
  extract_bits(backend, duplex->state, output, duplex->rate_bits);
}
