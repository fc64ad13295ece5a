/* Both sponges, against outside values and against each other. */
#include <string.h>

#include "../backends/p1600_scalar.h"
#include "../readable/bit_sponge.h"
#include "../readable/permutation.h"
#include "../sponge.h"
#include "check.h"

enum { RATE_BYTES = 136, LONGEST = 3 * RATE_BYTES + 1 };

/* Absorbs and squeezes in two pieces each, the first being a third of the whole. */
static void hash_bytes(uint8_t suffix_byte, const uint8_t *message, size_t length, uint8_t *output,
                       size_t output_length) {
  const kl_backend *backend = &kl_p1600_scalar;
  kl_p1600_scalar_state state;
  kl_sponge sponge = {.state = &state, .rate_bytes = RATE_BYTES, .rounds = 24};
  kl_sponge_start(backend, &sponge);
  kl_sponge_absorb(backend, &sponge, message, length / 3);
  kl_sponge_absorb(backend, &sponge, message + length / 3, length - length / 3);
  kl_sponge_pad(backend, &sponge, suffix_byte);
  kl_sponge_squeeze(backend, &sponge, output, output_length / 3);
  kl_sponge_squeeze(backend, &sponge, output + output_length / 3, output_length - output_length / 3);
}

static void sha3_bits(const uint8_t *message, size_t bits, uint8_t *output, size_t output_bits) {
  const uint8_t suffix = 0x02; /* 0, then 1 */
  kl_bit_sponge sponge;
  kl_bit_sponge_start(&sponge, kl_keccak_p, 1600, 24, (size_t)8 * RATE_BYTES);
  kl_bit_sponge_absorb(&sponge, message, bits);
  kl_bit_sponge_absorb(&sponge, &suffix, 2);
  kl_bit_sponge_pad(&sponge);
  kl_bit_sponge_squeeze(&sponge, output, output_bits);
}

static void test_known_digests(void) {
  const uint8_t abc[] = {'a', 'b', 'c'};
  uint8_t digest[32];

  /* From OpenSSL. */
  hash_bytes(KL_SUFFIX_SHA3, abc, 3, digest, 32);
  CHECK(begins_with(digest, "3a985da74fe225b2045c172d6bd390bd855f086e3e9d525b46bfe24511431532"));
  hash_bytes(KL_SUFFIX_SHAKE, abc, 3, digest, 32);
  CHECK(begins_with(digest, "483366601360a8771c6863080cc4114d8db44530f8f1e1ee4f94ea37e78b5739"));

  /* From @noble/hashes. */
  hash_bytes(KL_SUFFIX_KECCAK, abc, 0, digest, 32);
  CHECK(begins_with(digest, "c5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470"));

  /* From NIST's SHA3_256ShortMsg.rsp for bit strings: five ones. The three bits above them must not count. */
  const uint8_t ones = 0xff;
  sha3_bits(&ones, 5, digest, 256);
  CHECK(begins_with(digest, "3620b189e194c3ca52f6357aefb4d2473ef4ca23011ca75eccb4cc4cb438d54b"));
}

/* From the Keccak team's software. At a rate of one bit, the padding takes two blocks. */
static void test_smallest_sponge(void) {
  const uint8_t message = 0x03;
  uint8_t output[8];
  kl_bit_sponge sponge;
  kl_bit_sponge_start(&sponge, kl_keccak_p, 25, 12, 1);
  kl_bit_sponge_absorb(&sponge, &message, 5);
  kl_bit_sponge_pad(&sponge);
  kl_bit_sponge_squeeze(&sponge, output, 64);
  CHECK(begins_with(output, "896bff3c4795275e"));
}

static void test_sponges_agree(void) {
  uint8_t message[LONGEST];
  uint8_t by_bytes[LONGEST];
  uint8_t by_bits[LONGEST];
  fill_with_noise(message, LONGEST);
  for (size_t length = 0; length <= LONGEST; length++) {
    /* Each piece ends with its buffer, where AddressSanitizer sees one byte too many. */
    const uint8_t *tail = message + LONGEST - length;
    const size_t output_length = LONGEST - length;
    hash_bytes(KL_SUFFIX_SHA3, tail, length, by_bytes + length, output_length);
    sha3_bits(tail, 8 * length, by_bits + length, 8 * output_length);
    CHECK(memcmp(by_bytes + length, by_bits + length, output_length) == 0);
  }
}

void test_sponges(void) {
  test_known_digests();
  test_smallest_sponge();
  test_sponges_agree();
}
