/* The state of the two AVR back ends that work lane by lane. Their assembly relies on this order of fields.
 */
#ifndef KL_AVR_LANEWISE_H
#define KL_AVR_LANEWISE_H

#include "../../state.h"

typedef struct {
  uint8_t lanes[25][8]; /* FIPS 202's string */
  uint8_t parity[5][8]; /* θ's C */
  uint8_t effect[5][8]; /* θ's D */
} kl_avr_lanewise_state;

#endif
