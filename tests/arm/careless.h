#include "../../native/state.h"

typedef uint32_t careless_state;

extern const kl_backend careless;
