/*
 * The module behind duplex and keyedDuplex.
 * Its other half is packages/keccak-wasm/src/duplex.ts, which wipes the memory after each call.
 */
#include "../duplex.h"
#include "../backends/p1600_scalar.h"
#include "../backends/p800_scalar.h"
#include "../readable/backend.h"
#include "export.h"

/* What JavaScript reads and writes. */
static struct {
  uint8_t state[KL_P1600_BYTES]; /* in FIPS 202 order */
  uint8_t data[KL_P1600_BYTES];  /* the input, and then the output */
} exchange;

static union {
  kl_p1600_scalar_state p1600;
  kl_p800_scalar_state p800;
  kl_readable_state readable;
} state;

static kl_backend backend_for(unsigned width, unsigned rounds) {
  if (width == 1600 && rounds <= KL_P1600_ROUNDS) return kl_p1600_scalar;
  if (width == 800 && rounds <= KL_P800_ROUNDS) return kl_p800_scalar;
  return kl_readable_backend(&state.readable, width);
}

KL_EXPORT("exchange") void *kl_wasm_exchange(void) {
  return &exchange;
}

KL_EXPORT("duplexing")
void kl_wasm_duplexing(unsigned width, unsigned rounds, size_t rate_bits, size_t input_bits,
                       size_t output_bits, int full_state) {
  const kl_backend backend = backend_for(width, rounds);
  const kl_duplex duplex = {&state, rate_bits, rounds};
  backend.initialise(&state);
  backend.add_bytes(&state, 0, exchange.state, backend.width_bytes);
  if (full_state) {
    kl_full_state_duplexing(&backend, &duplex, exchange.data, width, exchange.data);
  } else {
    kl_duplexing(&backend, &duplex, exchange.data, input_bits, exchange.data, output_bits);
  }
  backend.extract(&state, 0, exchange.state, backend.width_bytes);
}
