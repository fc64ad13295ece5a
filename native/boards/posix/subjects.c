/* bench.sh defines HAVE_<symbol> for each back end that it has built. */
#include "subjects.h"

#include "../../backends/p1600_scalar.h"
#include "../../backends/p1600_vector.h"
#include "../../backends/p800_scalar.h"

#ifdef HAVE_kl_p1600_neon
#include "../../neon/p1600.h"
#include "../../neon/p800.h"
#endif
#if defined(HAVE_kl_p1600_neon_paired) || defined(HAVE_kl_p1600_neon_paired_sha3)
#include "../../neon/paired.h"
#endif
#ifdef HAVE_kl_p1600_aarch64
#include "../../asm/aarch64/backend.h"
#endif
#ifdef HAVE_kl_p1600_armv7
#include "../../asm/armv7-a/backend.h"
#endif
#ifdef HAVE_kl_p1600_arm32
#include "../../asm/arm32/backend.h"
#endif

/* Each bank is long enough for Lunar Keyak. */
#define SLOTS(type, count) .slot_count = (count), .slot_bytes = sizeof(type)
#define STATES(symbol) {.backend = &(symbol), SLOTS(symbol##_state, KL_KEYAK_MOST_PISTONS)}
#define PAIRS(symbol) {.pair_backend = &(symbol), SLOTS(symbol##_pair, KL_KEYAK_MOST_PISTONS / 2)}

const subject SUBJECTS[] = {
    {"C", NO_FEATURE, STATES(kl_p1600_scalar)},
    {"C", NO_FEATURE, STATES(kl_p800_scalar)},
    {"C, in pairs", NO_FEATURE, PAIRS(kl_p1600_vector)},
#ifdef HAVE_kl_p1600_neon
    {"NEON intrinsics", NEON, STATES(kl_p1600_neon)},
    {"NEON intrinsics", NEON, STATES(kl_p800_neon)},
#endif
#ifdef HAVE_kl_p1600_neon_paired
    {"NEON intrinsics, in pairs", NEON, PAIRS(kl_p1600_neon_paired)},
#endif
#ifdef HAVE_kl_p1600_neon_paired_sha3
    {"In pairs, with the SHA3 extension", SHA3_EXTENSION, PAIRS(kl_p1600_neon_paired_sha3)},
#endif
#ifdef HAVE_kl_p1600_aarch64
    {"AArch64 assembly", NO_FEATURE, STATES(kl_p1600_aarch64)},
    {"AArch64 assembly", NO_FEATURE, STATES(kl_p800_aarch64)},
#endif
#ifdef HAVE_kl_p1600_armv7
    {"ARMv7-A assembly", NEON, STATES(kl_p1600_armv7)},
    {"ARMv7-A assembly", NEON, STATES(kl_p800_armv7)},
#endif
#ifdef HAVE_kl_p1600_arm32
    {"Bit-interleaved assembly", NO_FEATURE, STATES(kl_p1600_arm32)},
#endif
};

const size_t SUBJECT_COUNT = sizeof SUBJECTS / sizeof SUBJECTS[0];
