#ifdef __linux__
/* For syscall and the CPU affinity. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE
#endif

#include "meter.h"

#include <time.h>

uint64_t nanoseconds(void) {
  struct timespec now;
  /* On macOS, only the raw clock is finer than a microsecond. */
  (void)clock_gettime(CLOCK_MONOTONIC_RAW, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

#if defined(__linux__) && __has_include(<linux/perf_event.h>)

#include <linux/perf_event.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

static int counter = -1;

int read_meter(uint64_t *reading) {
  if (counter >= 0) return read(counter, reading, sizeof *reading) == sizeof *reading;
  *reading = nanoseconds();
  return 1;
}

/* A board may have cores of two kinds, with different speeds and counters. */
static void stay_on_this_core(void) {
  const int core = sched_getcpu();
  if (core < 0) return;
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET((size_t)core, &cores);
  (void)sched_setaffinity(0, sizeof cores, &cores);
}

int start_cycle_counter(void) {
  stay_on_this_core();
  /* A pinned counter is never shared out in turns. If it cannot stay, reading it fails. */
  struct perf_event_attr event = {
      .type = PERF_TYPE_HARDWARE,
      .size = sizeof event,
      .config = PERF_COUNT_HW_CPU_CYCLES,
      .pinned = 1,
      .exclude_kernel = 1,
      .exclude_hv = 1,
  };
  counter = (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, 0UL);
  if (counter < 0) return 0;

  /* Some virtual machines offer a counter that never moves. */
  uint64_t before = 0;
  uint64_t after = 0;
  if (read_meter(&before) && read_meter(&after) && after > before) return 1;
  (void)close(counter);
  counter = -1;
  return 0;
}

#else

int start_cycle_counter(void) {
  return 0;
}

int read_meter(uint64_t *reading) {
  *reading = nanoseconds();
  return 1;
}

#endif
