#include "backend.h"

#include "permutation.h"

static void initialise(void *opaque) {
  /* Volatile, because this is also the wipe: the stores must happen even if nothing reads them. */
  volatile kl_readable_state *state = opaque;
  for (size_t i = 0; i < sizeof state->string; i++) state->string[i] = 0;
}

static void add_bytes(void *opaque, size_t offset, const uint8_t *data, size_t length) {
  kl_readable_state *state = opaque;
  for (size_t i = 0; i < length; i++) state->string[offset + i] ^= data[i];
}

static void overwrite(void *opaque, size_t offset, const uint8_t *data, size_t length) {
  kl_readable_state *state = opaque;
  for (size_t i = 0; i < length; i++) state->string[offset + i] = data[i];
}

static void overwrite_with_zeros(void *opaque, size_t offset, size_t length) {
  kl_readable_state *state = opaque;
  for (size_t i = 0; i < length; i++) state->string[offset + i] = 0;
}

static void extract(const void *opaque, size_t offset, uint8_t *output, size_t length) {
  const kl_readable_state *state = opaque;
  for (size_t i = 0; i < length; i++) output[i] = state->string[offset + i];
}

static void extract_and_add(const void *opaque, size_t offset, const uint8_t *input, uint8_t *output,
                            size_t length) {
  const kl_readable_state *state = opaque;
  for (size_t i = 0; i < length; i++) output[i] = input[i] ^ state->string[offset + i];
}

static void permute(void *opaque, unsigned rounds) {
  kl_readable_state *state = opaque;
  kl_keccak_p(state->string, state->width, rounds);
}

kl_backend kl_readable_backend(kl_readable_state *state, unsigned width) {
  state->width = width;
  return (kl_backend){
      .width_bytes = (width + 7) / 8,
      .initialise = initialise,
      .add_bytes = add_bytes,
      .overwrite = overwrite,
      .overwrite_with_zeros = overwrite_with_zeros,
      .extract = extract,
      .extract_and_add = extract_and_add,
      .permute = permute,
  };
}
