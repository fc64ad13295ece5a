/*
 * The module behind batches and tree hashes: leaves two at a time, in SIMD128.
 * Its other half is packages/keccak-wasm/src/leaves.ts, which keeps every length within these windows.
 */
#include "../backends/p1600_vector.h"
#include "../leaves.h"
#include "export.h"

enum { INPUT_BYTES = 32768, OUTPUT_BYTES = 16384 };

static const kl_pair_backend *const backend = &kl_p1600_vector;

/* All zero between jobs. */
static kl_p1600_vector_pair pair;

static uint8_t input[INPUT_BYTES];
static uint8_t output[OUTPUT_BYTES];

KL_EXPORT("input") void *kl_wasm_input(void) {
  return input;
}

KL_EXPORT("output") void *kl_wasm_output(void) {
  return output;
}

/* Absorbs a piece of each of two long leaves. The pieces lie end to end. */
KL_EXPORT("absorb") void kl_wasm_absorb(size_t rate_bytes, unsigned rounds, size_t blocks) {
  const kl_leaf_sponge sponge = {.pair = &pair, .rate_bytes = rate_bytes, .rounds = rounds};
  kl_leaves_absorb(backend, &sponge, input, input + blocks * rate_bytes, blocks);
}

KL_EXPORT("hash")
void kl_wasm_hash(size_t rate_bytes, unsigned rounds, uint8_t suffix_byte, size_t output_bytes,
                  size_t leaf_bytes, size_t count) {
  const kl_leaf_sponge sponge = {&pair, rate_bytes, rounds, suffix_byte, output_bytes};
  kl_leaves_hash(backend, &sponge, input, leaf_bytes, count, output);
}
