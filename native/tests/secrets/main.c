/*
 * Runs the core under valgrind on data that is marked undefined. Valgrind then reports every branch and
 * address that depends on it. The argument "branch" or "address" adds such a leak, to show that it would be
 * caught.
 */
#include <string.h>
#include <valgrind/memcheck.h>

#include "../../backends/p1600_scalar.h"
#include "../../backends/p1600_vector.h"
#include "../../leaves.h"
#include "../../readable/bit_sponge.h"
#include "../../readable/permutation.h"
#include "../../sponge.h"

static uint8_t secret[1024];
static uint8_t output[1024];

static void use_backend(const kl_backend *backend, void *state) {
  backend->initialise(state);
  for (size_t offset = 0; offset <= 8; offset++) {
    const size_t length = backend->width_bytes - 2 * offset;
    backend->add_bytes(state, offset, secret, length);
    backend->permute(state, (unsigned)offset);
    backend->extract_and_add(state, offset, secret, output, length);
    backend->overwrite_with_zeros(state, offset, length);
    backend->overwrite(state, offset, secret, length);
    backend->extract(state, offset, output, length);
  }
}

static void use_pair_backend(const kl_pair_backend *backend, void *pair) {
  backend->initialise(pair);
  for (unsigned offset = 0; offset <= 8; offset++) {
    const size_t length = KL_P1600_BYTES - 2 * offset;
    backend->add_bytes(pair, offset % 2, offset, secret, length);
    backend->add_to_both(pair, offset, secret, secret + length, length);
    backend->permute(pair, offset);
    backend->extract(pair, offset % 2, offset, output, length);
  }
}

static void use_sponge(const kl_backend *backend, void *state) {
  kl_sponge sponge = {state, 136, 24, 0};
  kl_sponge_start(backend, &sponge);
  kl_sponge_absorb(backend, &sponge, secret, 301);
  kl_sponge_pad(backend, &sponge, KL_SUFFIX_SHAKE);
  kl_sponge_squeeze(backend, &sponge, output, 301);
}

static void use_leaves(const kl_pair_backend *backend, void *pair) {
  const kl_leaf_sponge sponge = {pair, 136, 24, KL_SUFFIX_SHA3, 28};
  backend->initialise(pair);
  kl_leaves_hash(backend, &sponge, secret, 301, 3, output);
}

static void use_readable(unsigned width) {
  kl_bit_sponge sponge;
  kl_bit_sponge_start(&sponge, kl_keccak_p, width, 12, width / 2);
  kl_bit_sponge_absorb(&sponge, secret, width + 3);
  kl_bit_sponge_pad(&sponge);
  kl_bit_sponge_squeeze(&sponge, output, width + 3);
}

/* It leaks the output and not the secret itself, so it also shows that the mark survives the permutation. */
static void leak(const char *kind) {
  static volatile uint8_t table[256];
  if (strcmp(kind, "branch") == 0 && output[0] == 0) table[0] = 1;
  if (strcmp(kind, "address") == 0) table[output[0]] = 1;
}

int main(int argc, char **argv) {
  kl_p1600_scalar_state state;
  kl_p1600_vector_pair pair;
  (void)VALGRIND_MAKE_MEM_UNDEFINED(secret, sizeof secret);

  for (unsigned width = 25; width <= 1600; width *= 2) use_readable(width);
  use_backend(&kl_p1600_scalar, &state);
  use_sponge(&kl_p1600_scalar, &state);
  use_pair_backend(&kl_p1600_vector, &pair);
  use_leaves(&kl_p1600_vector, &pair);
  if (argc > 1) leak(argv[1]);
  return 0;
}
