/* Keyak on every bank: against outside values, in parts, and with wrong tags and calls. */
#include <string.h>

#include "../backends/p1600_scalar.h"
#include "../backends/p1600_vector.h"
#include "../backends/p800_scalar.h"
#include "../keyak/keyak.h"
#include "check.h"

/* Byte i is (seed + i) mod 251. */
typedef struct {
  size_t length;
  size_t seed;
} pattern;

typedef struct {
  unsigned pistons;
  pattern key, nonce, metadata, plaintext;
  unsigned start_flags, wrap_flags;
  const char *tag;
} known_answer;

/* Computed with the designers' KeccakTools. */
static const known_answer RIVER = {
    1, {33, 3}, {154, 103}, {77, 175}, {100001, 16}, KL_FORGET, 0, "9f108fe39a56c65c969225bf2795d3fb"};
static const known_answer LAKE = {
    1, {37, 3}, {342, 103}, {77, 76}, {100001, 204}, KL_FORGET, 0, "51bcd7b3c95a5d7cb46f7a2b8a857993"};
static const known_answer SEA = {
    2, {37, 3}, {342, 103}, {77, 55}, {100001, 178}, KL_FORGET, 0, "f9d7c6680a13a2991c7ce3f85b6617c1"};
static const known_answer OCEAN = {
    4, {37, 3}, {342, 103}, {77, 242}, {100001, 67}, KL_FORGET, 0, "43e045876c41728428ce7a68cf26e989"};
static const known_answer LUNAR = {8,           {37, 3},   {342, 103}, {77, 51},
                                   {100001, 8}, KL_FORGET, 0,          "5ef60b3aa129f5a4cfcb9cf95181b3c4"};

enum { LONGEST = 110000, PART_BYTES = 2000 };

static uint8_t plaintext[LONGEST];
static uint8_t metadata[LONGEST];
static uint8_t ciphertext[LONGEST];
static uint8_t output[LONGEST];

/* Against the buffer's end, where AddressSanitizer sees one byte too many. */
static kl_queue queue_of(uint8_t *buffer, pattern p) {
  uint8_t *bytes = buffer + LONGEST - p.length;
  for (size_t i = 0; i < p.length; i++) bytes[i] = (uint8_t)((p.seed + i) % 251);
  return (kl_queue){bytes, p.length, 0};
}

static void start(const kl_bank *bank, kl_motorist *motorist, const known_answer *known) {
  const kl_queue key = queue_of(metadata, known->key);
  CHECK(kl_keyak_initialise(bank, motorist, known->pistons, key.bytes, key.length));
  const kl_queue nonce = queue_of(metadata, known->nonce);
  CHECK(kl_motorist_add_suv(bank, motorist, nonce.bytes, nonce.length));
  CHECK(kl_motorist_start_engine(bank, motorist, NULL, known->start_flags));
}

/* Unwraps in place, showing the motorist only so much of the ciphertext at a time. */
static int unwrap_in_parts(const kl_bank *bank, kl_motorist *motorist, const known_answer *known,
                           uint8_t *tag) {
  const size_t length = known->plaintext.length;
  start(bank, motorist, known);
  kl_queue associated = queue_of(metadata, known->metadata);
  kl_queue input = {output, PART_BYTES, 0};
  for (size_t i = 0; i < length; i++) output[i] = ciphertext[i];
  for (; input.length < length; input.length = input.position + PART_BYTES) {
    CHECK(kl_motorist_wrap_part(bank, motorist, &input, output, &associated, KL_DECRYPT | KL_MORE_INPUT));
  }
  input.length = length;
  return kl_motorist_wrap(bank, motorist, &input, output, &associated, tag, KL_DECRYPT | known->wrap_flags);
}

static int all_zero(const uint8_t *bytes, size_t length) {
  unsigned sum = 0;
  for (size_t i = 0; i < length; i++) sum |= bytes[i];
  return sum == 0;
}

static void test_instance(const kl_bank *bank, const known_answer *known) {
  kl_motorist motorist;
  uint8_t tag[KL_KEYAK_TAG_BYTES];
  start(bank, &motorist, known);
  CHECK(!kl_motorist_start_engine(bank, &motorist, NULL, 0));
  kl_queue input = queue_of(plaintext, known->plaintext);
  kl_queue associated = queue_of(metadata, known->metadata);
  CHECK(kl_motorist_wrap(bank, &motorist, &input, ciphertext, &associated, tag, known->wrap_flags));
  CHECK(begins_with(tag, known->tag));

  CHECK(unwrap_in_parts(bank, &motorist, known, tag));
  CHECK(memcmp(output, input.bytes, input.length) == 0);

  for (size_t i = 0; i < sizeof tag; i += 5) {
    tag[i] ^= 0x80;
    CHECK(!unwrap_in_parts(bank, &motorist, known, tag));
    CHECK(all_zero(output, input.length));
    tag[i] ^= 0x80;
  }
  const size_t width_bytes = kl_bank_width_bytes(bank);
  kl_bank_extract(bank, known->pistons - 1, 0, output, width_bytes);
  CHECK(all_zero(output, width_bytes));
  CHECK(!kl_motorist_wrap(bank, &motorist, &input, ciphertext, &associated, tag, 0));

  const size_t longest_key = width_bytes == KL_P800_BYTES ? 34 : 38;
  CHECK(kl_keyak_initialise(bank, &motorist, known->pistons, plaintext, longest_key));
  CHECK(!kl_keyak_initialise(bank, &motorist, known->pistons, plaintext, longest_key + 1));
  CHECK(!kl_motorist_start_engine(bank, &motorist, NULL, 0));
}

void test_keyak(void) {
  kl_p800_scalar_state half;
  kl_p1600_scalar_state states[8];
  kl_p1600_vector_pair pairs[4];
  const kl_bank small = {&kl_p800_scalar, NULL, &half, 1, sizeof half, NULL};
  const kl_bank unpaired = {&kl_p1600_scalar, NULL, states, 8, sizeof states[0], NULL};
  const kl_bank paired = {NULL, &kl_p1600_vector, pairs, 4, sizeof pairs[0], NULL};
  const known_answer *const many[] = {&SEA, &OCEAN, &LUNAR};

  test_instance(&small, &RIVER);
  test_instance(&unpaired, &LAKE);
  for (size_t i = 0; i < 3; i++) {
    test_instance(&unpaired, many[i]);
    test_instance(&paired, many[i]);
  }
}
