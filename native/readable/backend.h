/* The state interface over the readable steps: slow, but for all seven widths and any number of rounds. */
#ifndef KL_READABLE_BACKEND_H
#define KL_READABLE_BACKEND_H

#include "../state.h"

typedef struct {
  uint8_t string[KL_P1600_BYTES];
  unsigned width;
} kl_readable_state;

/* Sets the state's width, and returns the back end to use it with. */
kl_backend kl_readable_backend(kl_readable_state *state, unsigned width);

#endif
