/*
 * A static Linux program for qemu-user. It reads a list of commands, runs them on one build's back ends, and
 * writes what they gave. scripts/native/qemu/commands.ts writes the list.
 *
 * The build includes the back ends' headers, and defines those of KL_P1600, KL_P800 and KL_PAIR that it has.
 */
#include "../keyak/keyak.h"
#include "../sponge.h"

/* Code in this section is not counted. */
#pragma clang section text = ".probe"

/* These are in the start-up code. */
long probe_read(uint8_t *buffer, size_t length);
long probe_write(const uint8_t *buffer, size_t length);
/* Each call of this starts a new count. */
void probe_mark(void);
/* Fills the protected registers, calls `function`, and returns 0 if they and the stack pointer survived. */
int probe_guarded_call(uintptr_t function, const uintptr_t arguments[6]);
int probe_main(void);

enum { HASH, START_KEYAK, WRAP, CALL, PEEK };
enum { P1600, P800, PAIR };
/* Arguments of CALL that stand for pointers. */
enum { FIRST_INPUT = 0x10000, SECOND_INPUT, OUTPUT };
enum { FAILED_IO = 2, REGISTER_LOST = 3 };

/* Its three inputs follow it. Each of them, and its output, starts `skew` bytes past a multiple of 16. */
typedef struct {
  uint32_t operation;
  uint32_t arguments[7];
  uint32_t skew;
  uint32_t input_bytes[3];
  uint32_t output_bytes;
  uint32_t unused[3];
} command;

#define JOIN(a, b) a##b
#define TYPE_OF(backend, suffix) JOIN(backend, suffix)
#define SLOTS(name) .slots = (name), .slot_count = KL_KEYAK_MOST_PISTONS, .slot_bytes = sizeof(name)[0]

#ifdef KL_P1600
static TYPE_OF(KL_P1600, _state) wide_states[KL_KEYAK_MOST_PISTONS];
#endif
#ifdef KL_P800
static TYPE_OF(KL_P800, _state) narrow_states[KL_KEYAK_MOST_PISTONS];
#endif
#ifdef KL_PAIR
static TYPE_OF(KL_PAIR, _pair) pairs[KL_KEYAK_MOST_PISTONS];
#endif

static const kl_bank BANKS[4] = {
#ifdef KL_P1600
    [P1600] = {.backend = &KL_P1600, SLOTS(wide_states)},
#endif
#ifdef KL_P800
    [P800] = {.backend = &KL_P800, SLOTS(narrow_states)},
#endif
#ifdef KL_PAIR
    [PAIR] = {.pair_backend = &KL_PAIR, SLOTS(pairs)},
#endif
    [PAIR + 1] = {0},
};

static kl_motorist motorist;

static void copy(uint8_t *to, const uint8_t *from, size_t length) {
  for (size_t i = 0; i < length; i++) to[i] = from[i];
}

static void hash(const kl_bank *bank, const command *c, kl_queue inputs[3], uint8_t *output) {
  kl_sponge sponge = {.state = bank->slots, .rate_bytes = c->arguments[1], .rounds = KL_P1600_ROUNDS};
  kl_sponge_start(bank->backend, &sponge);
  kl_sponge_absorb(bank->backend, &sponge, inputs[0].bytes, inputs[0].length);
  kl_sponge_pad(bank->backend, &sponge, (uint8_t)c->arguments[2]);
  kl_sponge_squeeze(bank->backend, &sponge, output, c->output_bytes);
}

/* This and wrap end their output with the tag and a byte for success. The third input is a tag to check. */
static void start_keyak(const kl_bank *bank, const command *c, kl_queue inputs[3], uint8_t *tag) {
  copy(tag, inputs[2].bytes, inputs[2].length);
  tag[KL_KEYAK_TAG_BYTES] =
      kl_keyak_initialise(bank, &motorist, c->arguments[2], inputs[0].bytes, inputs[0].length) &&
      kl_motorist_add_suv(bank, &motorist, inputs[1].bytes, inputs[1].length) &&
      kl_motorist_start_engine(bank, &motorist, c->arguments[3] ? tag : NULL, c->arguments[1]);
}

static void wrap(const kl_bank *bank, const command *c, kl_queue inputs[3], uint8_t *output) {
  uint8_t *tag = output + inputs[0].length;
  copy(tag, inputs[2].bytes, inputs[2].length);
  tag[KL_KEYAK_TAG_BYTES] =
      (uint8_t)kl_motorist_wrap(bank, &motorist, &inputs[0], output, &inputs[1], tag, c->arguments[1]);
}

/* One operation of a back end, by its place in the struct. The output starts as a copy of the third input. */
static int call(const kl_bank *bank, const command *c, kl_queue inputs[3], uint8_t *output) {
  const uintptr_t *fields = bank->backend ? (const void *)bank->backend : (const void *)bank->pair_backend;
  const uintptr_t pointers[] = {(uintptr_t)inputs[0].bytes, (uintptr_t)inputs[1].bytes, (uintptr_t)output};
  uintptr_t arguments[6] = {(uintptr_t)bank->slots};
  for (unsigned i = 1; i < 6; i++) {
    const uint32_t given = c->arguments[i + 1];
    arguments[i] = given < FIRST_INPUT ? given : pointers[given - FIRST_INPUT];
  }
  copy(output, inputs[2].bytes, inputs[2].length);
  return probe_guarded_call(fields[c->arguments[1]], arguments);
}

static size_t room_for(const command *c, size_t length) {
  return (c->skew + length + 31) & ~(size_t)15;
}

static __attribute__((aligned(16))) uint8_t list[1 << 25];
static __attribute__((aligned(16))) uint8_t results[1 << 25];

int probe_main(void) {
  size_t listed = 0;
  for (long got = 1; got != 0; listed += (size_t)got) {
    got = probe_read(list + listed, sizeof list - listed);
    if (got < 0) return FAILED_IO;
  }

  size_t given = 0;
  for (size_t at = 0; at < listed;) {
    const command *c = (const void *)(list + at);
    const kl_bank *bank = &BANKS[c->arguments[0]];
    uint8_t *output = results + given + c->skew;
    kl_queue inputs[3];
    at += sizeof *c;
    for (unsigned i = 0; i < 3; i++) {
      inputs[i] = (kl_queue){list + at + c->skew, c->input_bytes[i], 0};
      at += room_for(c, c->input_bytes[i]);
    }
    given += room_for(c, c->output_bytes);

    probe_mark();
    if (c->operation == HASH) hash(bank, c, inputs, output);
    if (c->operation == START_KEYAK) start_keyak(bank, c, inputs, output);
    if (c->operation == WRAP) wrap(bank, c, inputs, output);
    if (c->operation == CALL && call(bank, c, inputs, output) != 0) return REGISTER_LOST;
    if (c->operation == PEEK) copy(output, bank->slots, bank->slot_bytes);
  }

  for (size_t written = 0; written < given;) {
    const long put = probe_write(results + written, given - written);
    if (put <= 0) return FAILED_IO;
    written += (size_t)put;
  }
  return 0;
}
