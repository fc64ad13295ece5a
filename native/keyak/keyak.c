#include "keyak.h"

int kl_keyak_initialise(const kl_bank *bank, kl_motorist *motorist, unsigned piston_count, const uint8_t *key,
                        size_t key_bytes) {
  /* The key pack is its own length, the key, a 1, and zeros. It takes one lane more than the capacity. */
  static const uint8_t padding[39] = {1};
  const uint8_t pack_bytes = (uint8_t)(32 + kl_bank_width_bytes(bank) / 25);
  kl_motorist_initialise(bank, motorist, piston_count);
  if (key_bytes > pack_bytes - 2U) {
    motorist->phase = KL_FAILED;
    return 0;
  }
  kl_motorist_add_suv(bank, motorist, &pack_bytes, 1);
  kl_motorist_add_suv(bank, motorist, key, key_bytes);
  kl_motorist_add_suv(bank, motorist, padding, pack_bytes - 1U - key_bytes);
  return 1;
}
