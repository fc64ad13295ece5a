/*
 * The firmware that the emulators run: the sponge on one back end, and a window for its input and output.
 *
 * The build includes the back end's header, and defines KL_BACKEND, and either KL_STATE_TYPE or, for a back
 * end that fixes its state's address, KL_STATE. The emulator calls these functions one by one, and each
 * returns to kl_idle.
 */
#include "../sponge.h"

#ifndef KL_BACKEND
#include "../backends/p1600_plain.h"
#define KL_BACKEND kl_p1600_plain
#define KL_STATE_TYPE kl_p1600_plain_state
#endif

#ifndef KL_STATE
#define KL_STATE kl_state
static KL_STATE_TYPE kl_state;
#endif

/* NOLINTBEGIN(misc-use-internal-linkage): the emulator finds these by name. */
__attribute__((aligned(8))) uint8_t kl_window[512];

static kl_sponge sponge = {.state = &KL_STATE, .rounds = KL_P1600_ROUNDS};

void kl_start(size_t rate_bytes) {
  sponge.rate_bytes = rate_bytes;
  kl_sponge_start(&KL_BACKEND, &sponge);
}

void kl_absorb(size_t length) {
  kl_sponge_absorb(&KL_BACKEND, &sponge, kl_window, length);
}

void kl_pad(size_t suffix_byte) {
  kl_sponge_pad(&KL_BACKEND, &sponge, (uint8_t)suffix_byte);
}

void kl_squeeze(size_t length) {
  kl_sponge_squeeze(&KL_BACKEND, &sponge, kl_window, length);
}
/* NOLINTEND(misc-use-internal-linkage) */
