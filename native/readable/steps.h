/* The five step mappings of FIPS 202 section 3.2, for lanes of w = 1, 2, 4, ..., 64 bits. */
#ifndef KL_STEPS_H
#define KL_STEPS_H

#include <stdint.h>

/* Lane (x, y) is at x + 5y, and its bit z has weight 2^z. Bits from w upward are zero. */
typedef struct {
  uint64_t lanes[25];
} kl_state_array;

/* C: bit z of c[x] is the parity of column (x, z). */
void kl_column_parity(uint64_t c[5], const kl_state_array *a);
/* D: the parity of the column at x - 1, plus that of the column at x + 1 one slice nearer. */
void kl_theta_effect(uint64_t d[5], const uint64_t c[5], unsigned w);

/* Each step writes a new state, so `out` and `a` must differ. */
void kl_theta(kl_state_array *out, const kl_state_array *a, const uint64_t d[5]);
void kl_rho(kl_state_array *out, const kl_state_array *a, unsigned w);
void kl_pi(kl_state_array *out, const kl_state_array *a);
void kl_chi(kl_state_array *out, const kl_state_array *a);
void kl_iota(kl_state_array *out, const kl_state_array *a, uint64_t round_constant);

#endif
