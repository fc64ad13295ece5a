/* The contract of pair.h, and leaves against the sponge. A pair must act like two plain strings of bytes. */
#include <string.h>

#include "../backends/p1600_scalar.h"
#include "../backends/p1600_vector.h"
#include "../leaves.h"
#include "../readable/permutation.h"
#include "../sponge.h"
#include "check.h"

typedef struct {
  const kl_pair_backend *backend;
  void *pair;
  uint8_t models[2][200];
} subject;

static void check_models(const subject *s, size_t offset, size_t length) {
  uint8_t buffer[200];
  /* Against the buffer's end, where AddressSanitizer sees one byte too many. */
  uint8_t *bytes = buffer + sizeof buffer - length;
  for (unsigned which = 0; which < 2; which++) {
    s->backend->extract(s->pair, which, offset, bytes, length);
    CHECK(memcmp(bytes, s->models[which] + offset, length) == 0);
  }
}

static void test_adding(subject *s, size_t offset, size_t length) {
  uint8_t first[200];
  uint8_t second[200];
  uint8_t *data[2] = {first + sizeof first - length, second + sizeof second - length};
  for (unsigned which = 0; which < 2; which++) {
    fill_with_noise(data[which], length);
    s->backend->add_bytes(s->pair, which, offset, data[which], length);
    for (size_t i = 0; i < length; i++) s->models[which][offset + i] ^= data[which][i];
    fill_with_noise(data[which], length);
    for (size_t i = 0; i < length; i++) s->models[which][offset + i] ^= data[which][i];
  }
  s->backend->add_to_both(s->pair, offset, data[0], data[1], length);
  check_models(s, 0, 200);
  check_models(s, offset, length);
}

static void test_replacing(subject *s, size_t offset, size_t length) {
  uint8_t buffer[200];
  uint8_t *data = buffer + sizeof buffer - length;
  for (unsigned which = 0; which < 2; which++) {
    uint8_t expected[200];
    fill_with_noise(data, length);
    for (size_t i = 0; i < length; i++) expected[i] = data[i] ^ s->models[which][offset + i];
    s->backend->extract_and_add(s->pair, which, offset, data, data, length);
    CHECK(memcmp(data, expected, length) == 0);
    s->backend->overwrite(s->pair, which, offset, data, length);
    for (size_t i = 0; i < length; i++) s->models[which][offset + i] = data[i];
  }
  check_models(s, 0, 200);
}

static void test_exchanging(subject *s, size_t lanes, int keep_input) {
  uint8_t buffer[400];
  uint8_t expected[400];
  const size_t run = 8 * lanes;
  uint8_t *data = buffer + sizeof buffer - 2 * run;
  fill_with_noise(data, 2 * run);
  for (size_t i = 0; i < 2 * run; i++) {
    uint8_t *byte = &s->models[i / run][i % run];
    expected[i] = data[i] ^ *byte;
    *byte = keep_input ? data[i] : expected[i];
  }
  s->backend->exchange_lanes(s->pair, data, data, lanes, keep_input);
  CHECK(memcmp(data, expected, 2 * run) == 0);
  check_models(s, 0, 200);
}

static void test_pair_backend(const kl_pair_backend *backend, void *pair) {
  subject s = {backend, pair, {{0}}};
  backend->initialise(pair);
  for (size_t offset = 0; offset <= 200; offset++) {
    for (size_t length = 0; length <= 200 - offset; length++) {
      test_adding(&s, offset, length);
      test_replacing(&s, offset, length);
    }
  }
  for (size_t lanes = 0; lanes <= 25; lanes++) {
    test_exchanging(&s, lanes, 0);
    test_exchanging(&s, lanes, 1);
  }
  for (unsigned rounds = 0; rounds <= KL_P1600_ROUNDS; rounds++) {
    backend->permute(pair, rounds);
    kl_keccak_p(s.models[0], 1600, rounds);
    kl_keccak_p(s.models[1], 1600, rounds);
    check_models(&s, 0, 200);
  }
}

enum { COUNT = 3, RATE_BYTES = 72, LONGEST = 2 * RATE_BYTES + 1, OUTPUT_BYTES = 28 };

static void test_leaves(const kl_pair_backend *backend, void *pair) {
  const kl_leaf_sponge leaf_sponge = {pair, RATE_BYTES, 12, KL_SUFFIX_SHA3, OUTPUT_BYTES};
  uint8_t buffer[COUNT * LONGEST];
  fill_with_noise(buffer, sizeof buffer);
  backend->initialise(pair);

  for (size_t length = 0; length <= LONGEST; length++) {
    const uint8_t *leaves = buffer + sizeof buffer - COUNT * length;
    uint8_t outputs[COUNT * OUTPUT_BYTES];
    kl_leaves_hash(backend, &leaf_sponge, leaves, length, COUNT, outputs);

    for (size_t i = 0; i < COUNT; i++) {
      uint8_t expected[OUTPUT_BYTES];
      kl_p1600_scalar_state state;
      kl_sponge sponge = {&state, RATE_BYTES, 12, 0};
      kl_sponge_start(&kl_p1600_scalar, &sponge);
      kl_sponge_absorb(&kl_p1600_scalar, &sponge, leaves + i * length, length);
      kl_sponge_pad(&kl_p1600_scalar, &sponge, KL_SUFFIX_SHA3);
      kl_sponge_squeeze(&kl_p1600_scalar, &sponge, expected, OUTPUT_BYTES);
      CHECK(memcmp(outputs + i * OUTPUT_BYTES, expected, OUTPUT_BYTES) == 0);
    }
  }
}

void test_pairs(void) {
  kl_p1600_vector_pair pair;
  fill_with_noise((uint8_t *)&pair, sizeof pair);
  test_pair_backend(&kl_p1600_vector, &pair);
  test_leaves(&kl_p1600_vector, &pair);
}
