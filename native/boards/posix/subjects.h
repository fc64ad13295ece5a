/* The back ends that bench.sh could build. */
#ifndef KL_SUBJECTS_H
#define KL_SUBJECTS_H

#include "../../keyak/bank.h"
#include "machine.h"

typedef struct {
  const char *implementation;
  feature needs;
  /* All but `slots`, which the caller allocates. */
  kl_bank bank;
} subject;

extern const subject SUBJECTS[];
extern const size_t SUBJECT_COUNT;

#endif
