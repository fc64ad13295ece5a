/*
 * Linked with --wrap=syscall, this answers perf_event_open. The counter gives COUNTER_READINGS readings, each
 * a million more than the last, and then stops. Without that variable it is refused.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

long __wrap_syscall(long number, ...) {
  (void)number;
  const char *count = getenv("COUNTER_READINGS");
  if (!count) return -1;
  FILE *readings = tmpfile();
  for (uint64_t i = 0; i < strtoull(count, NULL, 10); i++) {
    const uint64_t reading = 1000000 * i;
    fwrite(&reading, sizeof reading, 1, readings);
  }
  rewind(readings);
  return fileno(readings);
}
