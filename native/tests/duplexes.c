/* Both duplexes against outside values, and the plain one against the sponge. */
#include <string.h>

#include "../backends/p1600_scalar.h"
#include "../backends/p800_scalar.h"
#include "../duplex.h"
#include "../readable/backend.h"
#include "../readable/bit_sponge.h"
#include "../readable/permutation.h"
#include "check.h"

/* A first call is a sponge of one block: here Keccak-256 of nothing, from @noble/hashes. */
static void test_known_output(void) {
  kl_p1600_scalar_state state;
  const kl_duplex duplex = {&state, 1088, 24};
  uint8_t output[32] = {0};
  kl_p1600_scalar.initialise(&state);
  kl_duplexing(&kl_p1600_scalar, &duplex, output, 0, output, 256);
  CHECK(begins_with(output, "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470"));
}

/* The first block of a River Keyak piston, from the Keccak team's software. */
static void test_known_keying(void) {
  kl_p800_scalar_state state;
  const kl_duplex duplex = {&state, 544, 12};
  uint8_t block[100];
  uint8_t output[68];
  from_hex(block, "249d720024e9fcb8142fddc201861906a04317816ddede385f7c89527acf4ffd8a01000064086b47"
                  "23420516598f45a5770f74c7005b105a198b36101f23cb3c558894e62b8dc8e6dcf0c4c2f40faa6a"
                  "41a79ac83a7e8fb940412bfcf1ec847300000060");
  kl_p800_scalar.initialise(&state);
  kl_full_state_duplexing(&kl_p800_scalar, &duplex, block, 800, output);
  CHECK(begins_with(output, "8c11d918f9208535d1a7042f62b79bc89f0e091fc410d9ad3d5b38ab9cc914b3"));
}

/* Each output is the sponge's, of the earlier inputs padded and then this one. */
static void test_against_sponge(const kl_backend *backend, void *state, unsigned width, size_t rate_bits) {
  const kl_duplex duplex = {state, rate_bits, 3};
  kl_bit_sponge sponge;
  kl_bit_sponge_start(&sponge, kl_keccak_p, width, 3, rate_bits);
  backend->initialise(state);
  for (size_t bits = 0; bits <= rate_bits - 2; bits++) {
    uint8_t input[200];
    uint8_t output[200];
    uint8_t expected[200];
    const size_t output_bits = rate_bits - bits;
    fill_with_noise(input, sizeof input);
    kl_duplexing(backend, &duplex, input, bits, output, output_bits);
    kl_bit_sponge_absorb(&sponge, input, bits);
    kl_bit_sponge_pad(&sponge);
    kl_bit_sponge squeezing = sponge;
    kl_bit_sponge_squeeze(&squeezing, expected, output_bits);
    CHECK(memcmp(output, expected, (output_bits + 7) / 8) == 0);
  }
}

void test_duplexes(void) {
  kl_p1600_scalar_state whole;
  kl_p800_scalar_state half;
  test_known_output();
  test_known_keying();
  test_against_sponge(&kl_p1600_scalar, &whole, 1600, 1599);
  test_against_sponge(&kl_p800_scalar, &half, 800, 544);
  for (unsigned width = 25; width <= 400; width *= 2) {
    kl_readable_state state;
    const kl_backend backend = kl_readable_backend(&state, width);
    test_against_sponge(&backend, &state, width, width - 1);
  }
}
