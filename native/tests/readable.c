/* The readable permutation, against values from the Keccak team's own software and listings. */
#include "../readable/constants.h"
#include "../readable/permutation.h"
#include "check.h"

static void test_constants(void) {
  CHECK(kl_round_constant(1, 64) == 0x8082);
  CHECK(kl_round_constant(23, 64) == 0x8000000080008008);
  CHECK(kl_round_constant(23, 16) == 0x8008);
  CHECK(kl_round_constant(-1, 64) == 0x8a);
  CHECK(kl_round_constant(-256, 64) == 0x8a);

  /* FIPS 202, table 2. */
  unsigned offsets[25];
  kl_rho_offsets(offsets);
  CHECK(offsets[0] == 0 && offsets[1] == 1 && offsets[2] == 190 && offsets[1 + 5 * 1] == 300);

  /* FIPS 202, section 3.4. */
  CHECK(kl_first_round_index(1600, 19) == 5);
  CHECK(kl_first_round_index(1600, 30) == -6);
}

static void test_permutation(void) {
  /* KeccakF-1600-IntermediateValues.txt and KeccakF-200-IntermediateValues.txt. */
  uint8_t wide[200] = {0};
  kl_keccak_p(wide, 1600, 24);
  CHECK(begins_with(wide, "e7dde140798f25f18a47c033f9ccd584") && begins_with(wide + 192, "49a2ec5c7bfff1ea"));

  uint8_t narrow[25] = {0};
  kl_keccak_p(narrow, 200, 18);
  CHECK(begins_with(narrow, "3c2826841cb35c171eaae9b811134ceaa3852c69d2c5abafea"));

  /* More rounds than the constants' period, in a state that ends in a partial byte. */
  uint8_t tiny[4] = {0x60, 0xa9, 0x07, 0x00};
  kl_keccak_p(tiny, 25, 300);
  CHECK(begins_with(tiny, "bb50b801"));
}

void test_readable(void) {
  test_constants();
  test_permutation();
}
