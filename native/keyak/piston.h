/* A full-state keyed duplex, which keeps its place within a block. The engine sparks all pistons at once. */
#ifndef KL_PISTON_H
#define KL_PISTON_H

#include "bank.h"
#include "queue.h"

typedef struct {
  uint8_t index;        /* of its state in the bank */
  uint8_t crypt_start;  /* where the next key stream starts */
  uint8_t inject_start; /* where the next metadata starts */
} kl_piston;

/* Turns what fits of `input` into the same part of `output`, which may be the input's own buffer. */
void kl_piston_crypt(const kl_bank *bank, kl_piston *piston, kl_queue *input, uint8_t *output, int decrypt);

/* XORs in what fits of `input`: after the key stream if this block has any, and otherwise from the start. */
void kl_piston_inject(const kl_bank *bank, kl_piston *piston, kl_queue *input);

/* The end of Inject, for bytes up to `end` that are in the state already. */
void kl_piston_end_inject(const kl_bank *bank, kl_piston *piston, size_t end);

/* GetTag is these two, with a spark between them. The bytes given out are never used as key stream. */
void kl_piston_end_message(const kl_bank *bank, const kl_piston *piston, size_t tag_bytes);
void kl_piston_get_tag(const kl_bank *bank, kl_piston *piston, uint8_t *tag, size_t tag_bytes);

/*
 * Crypt from byte 0 to Rs and then Inject of nothing, for each of the first `pistons`. Long messages spend
 * their time here, where every offset and length is a constant.
 */
void kl_pistons_crypt_block(const kl_bank *bank, unsigned pistons, const uint8_t *input, uint8_t *output,
                            int decrypt);

#endif
