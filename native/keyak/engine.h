/* Drives the pistons in step. Input is dealt out in consecutive runs, the first to piston 0. */
#ifndef KL_ENGINE_H
#define KL_ENGINE_H

#include "piston.h"

typedef struct {
  unsigned piston_count;
  size_t collected; /* the bytes of collective input in the current block */
  kl_piston pistons[KL_KEYAK_MOST_PISTONS];
} kl_engine;

/* Sets the states to zero, which also wipes them. */
void kl_engine_initialise(const kl_bank *bank, kl_engine *engine, unsigned piston_count);

/* One block of every piston. The last block is left unpermuted, for kl_engine_get_tags to finish. */
void kl_engine_wrap(const kl_bank *bank, kl_engine *engine, kl_queue *input, uint8_t *output,
                    kl_queue *metadata, int decrypt);

/* Writes first_bytes from piston 0, then other_bytes from each of the rest. Every piston is permuted. */
void kl_engine_get_tags(const kl_bank *bank, kl_engine *engine, uint8_t *tags, size_t first_bytes,
                        size_t other_bytes);

/*
 * InjectCollective gives the same string to every piston. Pass it in any number of pieces, and then end it.
 * Diversifying appends the number of pistons and the piston's own, so that their states differ.
 */
void kl_engine_inject_collective(const kl_bank *bank, kl_engine *engine, const uint8_t *piece, size_t length);
void kl_engine_end_collective(const kl_bank *bank, kl_engine *engine, int diversify);

#endif
