/*
 * A bank holds the pistons' states: one by one behind state.h, or two by two behind pair.h.
 *
 * Every Keyak function takes it as its first argument, for the reason in sponge.h: a program with one
 * constant bank links straight to its back end, and sees the rates as constants.
 */
#ifndef KL_BANK_H
#define KL_BANK_H

#include "../pair.h"
#include "../state.h"

enum { KL_KEYAK_ROUNDS = 12, KL_KEYAK_MOST_PISTONS = 8 };

typedef struct {
  /* Set one of these two. Pairs need an even number of pistons. */
  const kl_backend *backend;
  const kl_pair_backend *pair_backend;
  /* An array of the back end's states or pairs, its length, and the size of an element. */
  void *slots;
  unsigned slot_count;
  size_t slot_bytes;
  /* Optional: applies f to a slot, in place of the back end's own permute. */
  void (*permute)(void *slot);
} kl_bank;

/* With one slot the address is a constant, which makes the permutation faster. */
static inline void *kl_bank_slot(const kl_bank *bank, unsigned piston) {
  if (bank->slot_count == 1) return bank->slots;
  return (uint8_t *)bank->slots + (bank->backend ? piston : piston / 2) * bank->slot_bytes;
}

static inline size_t kl_bank_width_bytes(const kl_bank *bank) {
  return bank->backend ? bank->backend->width_bytes : KL_P1600_BYTES;
}

/* Rs: all but the capacity of 256 bits. */
static inline size_t kl_squeeze_bytes(const kl_bank *bank) {
  return kl_bank_width_bytes(bank) - 32;
}

/* Ra: all but the last lane, which holds the four offset bytes. */
static inline size_t kl_absorb_bytes(const kl_bank *bank) {
  return kl_bank_width_bytes(bank) / 25 * 24;
}

static inline void kl_bank_initialise(const kl_bank *bank, unsigned pistons) {
  if (bank->backend) {
    for (unsigned i = 0; i < pistons; i++) bank->backend->initialise(kl_bank_slot(bank, i));
  } else {
    for (unsigned i = 0; i < pistons; i += 2) bank->pair_backend->initialise(kl_bank_slot(bank, i));
  }
}

static inline void kl_bank_permute(const kl_bank *bank, unsigned pistons) {
  for (unsigned i = 0; i < pistons; i += bank->backend ? 1 : 2) {
    void *slot = kl_bank_slot(bank, i);
    if (bank->permute) {
      bank->permute(slot);
    } else if (bank->backend) {
      bank->backend->permute(slot, KL_KEYAK_ROUNDS);
    } else {
      bank->pair_backend->permute(slot, KL_KEYAK_ROUNDS);
    }
  }
}

static inline void kl_bank_add_bytes(const kl_bank *bank, unsigned piston, size_t offset, const uint8_t *data,
                                     size_t length) {
  void *slot = kl_bank_slot(bank, piston);
  if (bank->backend) {
    bank->backend->add_bytes(slot, offset, data, length);
  } else {
    bank->pair_backend->add_bytes(slot, piston % 2, offset, data, length);
  }
}

static inline void kl_bank_overwrite(const kl_bank *bank, unsigned piston, size_t offset, const uint8_t *data,
                                     size_t length) {
  void *slot = kl_bank_slot(bank, piston);
  if (bank->backend) {
    bank->backend->overwrite(slot, offset, data, length);
  } else {
    bank->pair_backend->overwrite(slot, piston % 2, offset, data, length);
  }
}

static inline void kl_bank_extract(const kl_bank *bank, unsigned piston, size_t offset, uint8_t *output,
                                   size_t length) {
  const void *slot = kl_bank_slot(bank, piston);
  if (bank->backend) {
    bank->backend->extract(slot, offset, output, length);
  } else {
    bank->pair_backend->extract(slot, piston % 2, offset, output, length);
  }
}

static inline void kl_bank_extract_and_add(const kl_bank *bank, unsigned piston, size_t offset,
                                           const uint8_t *input, uint8_t *output, size_t length) {
  const void *slot = kl_bank_slot(bank, piston);
  if (bank->backend) {
    bank->backend->extract_and_add(slot, offset, input, output, length);
  } else {
    bank->pair_backend->extract_and_add(slot, piston % 2, offset, input, output, length);
  }
}

#endif
