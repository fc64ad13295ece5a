/*
 * The module behind the named hashes: the byte sponge on the tuned permutation.
 * Its other half is packages/keccak-wasm/src/scalar-engine.ts, which checks every length.
 */
#include "../backends/p1600_scalar.h"
#include "../sponge.h"
#include "export.h"

enum { WINDOW_BYTES = 16384 };

static const kl_backend *const backend = &kl_p1600_scalar;

static kl_p1600_scalar_state state;

/* What JavaScript reads and writes: a hasher's state in FIPS 202 order, and then a window for data. */
static uint64_t exchange[(KL_P1600_BYTES + WINDOW_BYTES) / 8];
static uint8_t *const hasher_state = (uint8_t *)exchange;
static uint8_t *const window = (uint8_t *)exchange + KL_P1600_BYTES;

KL_EXPORT("exchange") void *kl_wasm_exchange(void) {
  return exchange;
}

/* Forgets both states, and the first `length` bytes of the window. */
KL_EXPORT("wipe") void kl_wasm_wipe(size_t length) {
  backend->initialise(&state);
  for (size_t i = 0; 8 * i < KL_P1600_BYTES + length; i++) exchange[i] = 0;
}

/* Replaces the message in the window by its digest. */
KL_EXPORT("hash")
void kl_wasm_hash(size_t rate_bytes, unsigned rounds, uint8_t suffix_byte, size_t length,
                  size_t output_length) {
  kl_sponge sponge = {&state, rate_bytes, rounds, 0};
  kl_sponge_start(backend, &sponge);
  kl_sponge_absorb(backend, &sponge, window, length);
  kl_sponge_pad(backend, &sponge, suffix_byte);
  kl_sponge_squeeze(backend, &sponge, window, output_length);
}

/* Carries a hasher on, absorbing from the window or squeezing into it. Returns its new position. */
KL_EXPORT("resume")
size_t kl_wasm_resume(size_t rate_bytes, unsigned rounds, size_t position, size_t length, int squeezing) {
  kl_sponge sponge = {&state, rate_bytes, rounds, position};
  backend->initialise(&state);
  backend->add_bytes(&state, 0, hasher_state, KL_P1600_BYTES);
  if (squeezing) {
    kl_sponge_squeeze(backend, &sponge, window, length);
  } else {
    kl_sponge_absorb(backend, &sponge, window, length);
  }
  backend->extract(&state, 0, hasher_state, KL_P1600_BYTES);
  return sponge.position;
}
