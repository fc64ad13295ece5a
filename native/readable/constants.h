/* The rho offsets and the round constants, derived as FIPS 202 derives them. */
#ifndef KL_CONSTANTS_H
#define KL_CONSTANTS_H

#include <stdint.h>

/* How far rho rotates each lane, before reduction modulo w. Lane (x, y) is at x + 5y. */
void kl_rho_offsets(unsigned offsets[25]);

/* RC for lanes of w bits. The index may be negative. */
uint64_t kl_round_constant(int round_index, unsigned w);

#endif
