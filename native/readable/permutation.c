#include "permutation.h"

#include "bits.h"
#include "constants.h"

void kl_string_to_lanes(kl_state_array *a, const uint8_t *string, unsigned width) {
  const unsigned w = width / 25;
  for (unsigned i = 0; i < 25; i++) {
    uint64_t lane = 0;
    for (unsigned z = 0; z < w; z++) lane |= (uint64_t)kl_bit(string, w * i + z) << z;
    a->lanes[i] = lane;
  }
}

void kl_lanes_to_string(uint8_t *string, const kl_state_array *a, unsigned width) {
  const unsigned w = width / 25;
  kl_clear_bits(string, width);
  for (unsigned i = 0; i < 25; i++) {
    for (unsigned z = 0; z < w; z++) kl_add_bit(string, w * i + z, (unsigned)(a->lanes[i] >> z & 1));
  }
}

int kl_first_round_index(unsigned width, unsigned rounds) {
  int l = 0;
  while (25U << l < width) l++;
  return 12 + 2 * l - (int)rounds;
}

void kl_round(kl_round_trace *trace, const kl_state_array *a, unsigned width, int round_index) {
  const unsigned w = width / 25;
  kl_column_parity(trace->parity, a);
  kl_theta_effect(trace->effect, trace->parity, w);
  trace->round_constant = kl_round_constant(round_index, w);

  kl_theta(&trace->theta, a, trace->effect);
  kl_rho(&trace->rho, &trace->theta, w);
  kl_pi(&trace->pi, &trace->rho);
  kl_chi(&trace->chi, &trace->pi);
  kl_iota(&trace->iota, &trace->chi, trace->round_constant);
}

void kl_keccak_p(uint8_t *string, unsigned width, unsigned rounds) {
  const int first = kl_first_round_index(width, rounds);
  kl_round_trace trace;
  kl_string_to_lanes(&trace.iota, string, width);
  for (unsigned i = 0; i < rounds; i++) kl_round(&trace, &trace.iota, width, first + (int)i);
  kl_lanes_to_string(string, &trace.iota, width);
}
