/*
 * Keyak v2, by Bertoni, Daemen, Peeters, Van Assche and Van Keer: the Motorist, with a key and a nonce as its
 * SUV. Read motorist.c, engine.c, then piston.c.
 *
 * River is one piston on a bank of Keccak-p[800]. Lake, Sea, Ocean and Lunar are 1, 2, 4 and 8 on
 * Keccak-p[1600].
 */
#ifndef KL_KEYAK_H
#define KL_KEYAK_H

#include "motorist.h"

/*
 * Initialises the motorist and gives it the key pack. Then pass the nonce to kl_motorist_add_suv, and start
 * the engine. Returns 0, with the motorist failed, for a key of more than 38 bytes, or 34 for River.
 */
int kl_keyak_initialise(const kl_bank *bank, kl_motorist *motorist, unsigned piston_count, const uint8_t *key,
                        size_t key_bytes);

#endif
