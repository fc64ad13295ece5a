/* The functions that are timed, and their known answers. */
#ifndef KL_WORKLOADS_H
#define KL_WORKLOADS_H

#include "../../keyak/bank.h"

enum { WORKLOAD_COUNT = 7, LONGEST_MESSAGE_BYTES = 100001 };

typedef struct {
  const char *algorithm;
  size_t width_bytes;
  /* A hash has the first, and an instance of Keyak the second. */
  size_t digest_bytes;
  unsigned pistons;
  /* The digest or the tag, in hexadecimal, and what Keyak's is for. */
  const char *answer;
  size_t key_bytes, nonce_bytes, metadata_seed, plaintext_seed;
} workload;

extern const workload WORKLOADS[WORKLOAD_COUNT];

int runs_on(const workload *work, const kl_bank *bank);

int gives_known_answer(const workload *work, const kl_bank *bank);

/* Starts a session of Keyak. A hash needs none. */
void prepare(const workload *work, const kl_bank *bank);

/* One whole hash, or one Wrap with its tag and no metadata. */
void process_message(const workload *work, const kl_bank *bank, size_t message_bytes);

#endif
