#include "workloads.h"

#include <stdio.h>
#include <string.h>

#include "../../keyak/keyak.h"
#include "../../sponge.h"

/*
 * The digests are of 200 bytes of 0xa3, the 1600-bit message of NIST's examples. The tags were computed with
 * the designers' KeccakTools, for strings in which byte i is (seed + i) mod 251.
 */
const workload WORKLOADS[WORKLOAD_COUNT] = {
    {"SHA3-256", KL_P1600_BYTES, .digest_bytes = 32,
     .answer = "79f38adec5c20307a98ef76e8324afbfd46cfd81b22e3973c65fa1bd9de31787"},
    {"SHA3-512", KL_P1600_BYTES, .digest_bytes = 64,
     .answer = "e76dfad22084a8b1467fcf2ffa58361bec7628edf5f3fdc0e4805dc48caeeca8"
               "1b7c13c30adf52a3659584739a2df46be589c51ca1a4a8416df6545a1ce8ba00"},
    {"River Keyak", KL_P800_BYTES, 0, 1, "9f108fe39a56c65c969225bf2795d3fb", 33, 154, 175, 16},
    {"Lake Keyak", KL_P1600_BYTES, 0, 1, "51bcd7b3c95a5d7cb46f7a2b8a857993", 37, 342, 76, 204},
    {"Sea Keyak", KL_P1600_BYTES, 0, 2, "f9d7c6680a13a2991c7ce3f85b6617c1", 37, 342, 55, 178},
    {"Ocean Keyak", KL_P1600_BYTES, 0, 4, "43e045876c41728428ce7a68cf26e989", 37, 342, 242, 67},
    {"Lunar Keyak", KL_P1600_BYTES, 0, 8, "5ef60b3aa129f5a4cfcb9cf95181b3c4", 37, 342, 51, 8},
};

enum { HASHED_BYTES = 200, HASHED_BYTE = 0xa3, KEY_SEED = 3, NONCE_SEED = 103, METADATA_BYTES = 77 };

static uint8_t message[LONGEST_MESSAGE_BYTES];
static uint8_t ciphertext[LONGEST_MESSAGE_BYTES];
static uint8_t result[64];
static kl_motorist motorist;

static kl_queue fill(uint8_t *bytes, size_t length, size_t seed) {
  for (size_t i = 0; i < length; i++) bytes[i] = (uint8_t)((seed + i) % 251);
  return (kl_queue){bytes, length, 0};
}

int runs_on(const workload *work, const kl_bank *bank) {
  return work->width_bytes == kl_bank_width_bytes(bank) && (bank->backend || work->pistons > 1);
}

void prepare(const workload *work, const kl_bank *bank) {
  if (work->pistons == 0) return;
  fill(message, work->key_bytes, KEY_SEED);
  kl_keyak_initialise(bank, &motorist, work->pistons, message, work->key_bytes);
  fill(message, work->nonce_bytes, NONCE_SEED);
  kl_motorist_add_suv(bank, &motorist, message, work->nonce_bytes);
  kl_motorist_start_engine(bank, &motorist, NULL, KL_FORGET);
}

static void hash(const workload *work, const kl_bank *bank, size_t message_bytes) {
  kl_sponge sponge = {bank->slots, KL_P1600_BYTES - 2 * work->digest_bytes, KL_P1600_ROUNDS, 0};
  kl_sponge_start(bank->backend, &sponge);
  kl_sponge_absorb(bank->backend, &sponge, message, message_bytes);
  kl_sponge_pad(bank->backend, &sponge, KL_SUFFIX_SHA3);
  kl_sponge_squeeze(bank->backend, &sponge, result, work->digest_bytes);
}

void process_message(const workload *work, const kl_bank *bank, size_t message_bytes) {
  if (work->pistons == 0) {
    hash(work, bank, message_bytes);
    return;
  }
  kl_queue input = {message, message_bytes, 0};
  kl_queue metadata = {message, 0, 0};
  kl_motorist_wrap(bank, &motorist, &input, ciphertext, &metadata, result, 0);
}

static int result_is(const char *hexadecimal) {
  for (size_t i = 0; hexadecimal[2 * i] != '\0'; i++) {
    char digits[3];
    (void)snprintf(digits, sizeof digits, "%02x", result[i]);
    if (strncmp(digits, hexadecimal + 2 * i, 2) != 0) return 0;
  }
  return 1;
}

int gives_known_answer(const workload *work, const kl_bank *bank) {
  /* Or a back end that writes nothing would pass with the answer of the one before. */
  memset(result, 0, sizeof result);
  if (work->pistons == 0) {
    memset(message, HASHED_BYTE, HASHED_BYTES);
    hash(work, bank, HASHED_BYTES);
  } else {
    uint8_t header[METADATA_BYTES];
    prepare(work, bank);
    kl_queue input = fill(message, LONGEST_MESSAGE_BYTES, work->plaintext_seed);
    kl_queue metadata = fill(header, sizeof header, work->metadata_seed);
    kl_motorist_wrap(bank, &motorist, &input, ciphertext, &metadata, result, 0);
  }
  return result_is(work->answer);
}
