#include "piston.h"

/* The four offset bytes, which follow Ra. They say where the input lay, so that no padding is needed. */
enum { EOM, CRYPT_END, INJECT_START, INJECT_END };

static void mark(const kl_bank *bank, const kl_piston *piston, size_t offset_byte, size_t value) {
  const uint8_t byte = (uint8_t)value;
  kl_bank_add_bytes(bank, piston->index, kl_absorb_bytes(bank) + offset_byte, &byte, 1);
}

/* Either way the state is left holding the ciphertext. The input is read only once, so this works in place.
 */
static inline __attribute__((always_inline)) void crypt_bytes(const kl_bank *bank, unsigned piston,
                                                              size_t offset, const uint8_t *input,
                                                              uint8_t *output, size_t length, int decrypt) {
  kl_bank_extract_and_add(bank, piston, offset, input, output, length);
  if (decrypt) {
    kl_bank_add_bytes(bank, piston, offset, output, length);
  } else {
    kl_bank_overwrite(bank, piston, offset, output, length);
  }
}

void kl_piston_crypt(const kl_bank *bank, kl_piston *piston, kl_queue *input, uint8_t *output, int decrypt) {
  const size_t start = piston->crypt_start;
  const size_t from = input->position;
  const size_t count = kl_queue_take(input, kl_squeeze_bytes(bank) - start);
  crypt_bytes(bank, piston->index, start, input->bytes + from, output + from, count, decrypt);
  mark(bank, piston, CRYPT_END, start + count);
  piston->crypt_start = 0;
  piston->inject_start = (uint8_t)kl_squeeze_bytes(bank);
}

void kl_piston_inject(const kl_bank *bank, kl_piston *piston, kl_queue *input) {
  const size_t start = piston->inject_start;
  const size_t from = input->position;
  const size_t count = kl_queue_take(input, kl_absorb_bytes(bank) - start);
  kl_bank_add_bytes(bank, piston->index, start, input->bytes + from, count);
  kl_piston_end_inject(bank, piston, start + count);
}

void kl_piston_end_inject(const kl_bank *bank, kl_piston *piston, size_t end) {
  mark(bank, piston, INJECT_START, piston->inject_start);
  mark(bank, piston, INJECT_END, end);
  piston->crypt_start = 0;
  piston->inject_start = 0;
}

void kl_piston_end_message(const kl_bank *bank, const kl_piston *piston, size_t tag_bytes) {
  mark(bank, piston, EOM, tag_bytes == 0 ? 255 : tag_bytes);
}

void kl_piston_get_tag(const kl_bank *bank, kl_piston *piston, uint8_t *tag, size_t tag_bytes) {
  kl_bank_extract(bank, piston->index, 0, tag, tag_bytes);
  piston->crypt_start = (uint8_t)tag_bytes;
}

void kl_pistons_crypt_block(const kl_bank *bank, unsigned pistons, const uint8_t *input, uint8_t *output,
                            int decrypt) {
  const size_t rs = kl_squeeze_bytes(bank);
  const size_t ra = kl_absorb_bytes(bank);
  const uint8_t end = (uint8_t)rs;
  /* Zeros make it up to a whole lane, which a back end adds in one step. */
  const uint8_t marks[8] = {[CRYPT_END] = end, [INJECT_START] = end, [INJECT_END] = end};
  const size_t lane_bytes = kl_bank_width_bytes(bank) - ra;
  if (bank->backend) {
    for (unsigned i = 0; i < pistons; i++) {
      crypt_bytes(bank, i, 0, input + i * rs, output + i * rs, rs, decrypt);
      kl_bank_add_bytes(bank, i, ra, marks, lane_bytes);
    }
  } else {
    for (unsigned i = 0; i < pistons; i += 2) {
      bank->pair_backend->exchange_lanes(kl_bank_slot(bank, i), input + i * rs, output + i * rs, rs / 8,
                                         decrypt);
      bank->pair_backend->add_to_both(kl_bank_slot(bank, i), ra, marks, marks, lane_bytes);
    }
  }
}
