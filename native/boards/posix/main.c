/* Checks and times every back end that this CPU can run. The table goes to standard output, and notes to
 * error. */

/* For posix_memalign. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _POSIX_C_SOURCE 200112L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "meter.h"
#include "subjects.h"
#include "workloads.h"

#define NOTE(...) ((void)fprintf(stderr, __VA_ARGS__))

enum { RUNS = 15, QUICK_RUNS = 5, RUN_NANOSECONDS = 4000000, QUICK_RUN_NANOSECONDS = 100000 };
enum { CACHE_LINE_BYTES = 64, USAGE_ERROR = 2 };

static const size_t MESSAGE_BYTES[] = {64, 512, 2048, 16384};

typedef struct {
  const char *platform;
  /* The user's figure, or 0. */
  double mhz;
  int quick, emulated, in_cycles;
} settings;

static int read_mhz(const char *text, double *mhz) {
  char *end = NULL;
  *mhz = strtod(text, &end);
  if (*end == '\0' && *mhz >= 1 && *mhz < 10000) return 1;
  NOTE("--mhz must be a number from 1 to 9999, not \"%s\".\n", text);
  return 0;
}

static int read_options(settings *chosen, char **args) {
  for (; *args; args++) {
    if (strcmp(*args, "--quick") == 0) {
      chosen->quick = 1;
    } else if (strcmp(*args, "--emulated") == 0) {
      chosen->emulated = 1;
    } else if (strcmp(*args, "--platform") == 0 && args[1] && args[1][0] != '\0') {
      chosen->platform = *++args;
    } else if (strcmp(*args, "--mhz") == 0 && args[1]) {
      if (!read_mhz(*++args, &chosen->mhz)) return 0;
    } else {
      NOTE("\"%s\" is not an option, or lacks its value. Try --help.\n", *args);
      return 0;
    }
  }
  return 1;
}

static void explain(const settings *chosen) {
  if (chosen->emulated)
    NOTE("This CPU is emulated. The times are the emulator's, and say nothing about a board.\n");
  if (chosen->in_cycles) {
    NOTE("Counting the CPU's own cycles.\n");
    return;
  }
  NOTE("No cycle counter is allowed here, so the figures are times.\n");
  if (chosen->mhz > 0) return;
  NOTE("The importer will ask for the clock in MHz, to turn them into cycles/byte. Give it there, or here "
       "with "
       "--mhz.\n");
}

static uint64_t reading(void) {
  uint64_t value = 0;
  if (read_meter(&value)) return value;
  NOTE("The cycle counter has stopped, so the table is incomplete. Is another profiler running?\n");
  exit(EXIT_FAILURE);
}

static int ascending(const void *a, const void *b) {
  const uint64_t first = *(const uint64_t *)a;
  const uint64_t second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

/* The median cost of one message. */
static double measure(const settings *chosen, const workload *work, const kl_bank *bank,
                      size_t message_bytes) {
  /* Counting how many messages make a run also warms the caches and raises the clock. */
  const uint64_t end = nanoseconds() + (chosen->quick ? QUICK_RUN_NANOSECONDS : RUN_NANOSECONDS);
  unsigned messages = 0;
  do {
    process_message(work, bank, message_bytes);
    messages++;
  } while (nanoseconds() < end);

  const size_t runs = chosen->quick ? QUICK_RUNS : RUNS;
  uint64_t costs[RUNS];
  for (size_t run = 0; run < runs; run++) {
    const uint64_t start = reading();
    for (unsigned i = 0; i < messages; i++) process_message(work, bank, message_bytes);
    costs[run] = reading() - start;
  }
  qsort(costs, runs, sizeof costs[0], ascending);
  const uint64_t median = costs[runs / 2];
  return (double)median / messages;
}

static void print_row(const settings *chosen, const subject *tested, const workload *work,
                      size_t message_bytes, double cost) {
  printf("%s,\"", work->algorithm);
  for (const char *c = chosen->platform; *c; c++) {
    if (*c == '"') putchar('"');
    putchar(*c);
  }
  printf("%s\",\"%s\",%zu,", chosen->emulated ? " (emulated)" : "", tested->implementation, message_bytes);
  if (chosen->mhz > 0) printf("%.2f,", chosen->mhz);
  printf("%.1f\n", cost);
}

/* One wrong answer disqualifies the back end from every workload. */
static int is_correct(const subject *tested) {
  for (const workload *work = WORKLOADS; work < WORKLOADS + WORKLOAD_COUNT; work++) {
    if (!runs_on(work, &tested->bank) || gives_known_answer(work, &tested->bank)) continue;
    NOTE("%s: wrong answer for %s, so this back end is not timed.\n", tested->implementation,
         work->algorithm);
    return 0;
  }
  return 1;
}

static void time_subject(const settings *chosen, const subject *tested) {
  for (const workload *work = WORKLOADS; work < WORKLOADS + WORKLOAD_COUNT; work++) {
    if (!runs_on(work, &tested->bank)) continue;
    prepare(work, &tested->bank);
    for (size_t i = 0; i < sizeof MESSAGE_BYTES / sizeof MESSAGE_BYTES[0]; i++) {
      print_row(chosen, tested, work, MESSAGE_BYTES[i],
                measure(chosen, work, &tested->bank, MESSAGE_BYTES[i]));
    }
  }
}

/* Returns 0 for a back end that this CPU can run, but that could not be timed. */
static int run_subject(const settings *chosen, subject tested) {
  const size_t width_bits = 8 * kl_bank_width_bytes(&tested.bank);
  if (!cpu_has(tested.needs)) {
    NOTE("%s, Keccak-p[%zu]: left out, because this CPU cannot run it.\n", tested.implementation, width_bits);
    return 1;
  }
  if (posix_memalign(&tested.bank.slots, CACHE_LINE_BYTES, tested.bank.slot_count * tested.bank.slot_bytes) !=
      0) {
    NOTE("There is not enough memory.\n");
    return 0;
  }
  const int correct = is_correct(&tested);
  if (correct) {
    NOTE("%s, Keccak-p[%zu]: the known answers are right. Timing.\n", tested.implementation, width_bits);
    time_subject(chosen, &tested);
  }
  free(tested.bank.slots);
  return correct;
}

int main(int argc, char **argv) {
  settings chosen = {.emulated = is_emulated()};
  if (argc < 1 || !read_options(&chosen, argv + 1)) return USAGE_ERROR;
  /* An emulator passes on the name and the counter of its host. */
  char name[128];
  name_machine(name, sizeof name);
  if (!chosen.platform) chosen.platform = chosen.emulated ? architecture_name() : name;
  chosen.in_cycles = !chosen.emulated && start_cycle_counter();
  explain(&chosen);

  printf("Algorithm,Platform,Implementation,Message bytes,%s%s\n", chosen.mhz > 0 ? "Clock (MHz)," : "",
         chosen.in_cycles ? "Total cycles" : "Time (ns)");
  int status = EXIT_SUCCESS;
  for (size_t i = 0; i < SUBJECT_COUNT; i++) {
    if (!run_subject(&chosen, SUBJECTS[i])) status = EXIT_FAILURE;
  }
  if (fflush(stdout) == 0 && !ferror(stdout)) return status;
  NOTE("The table could not be written.\n");
  return EXIT_FAILURE;
}
