/*
 * Measures in the CPU's own cycles where the system allows it, and otherwise in nanoseconds.
 *
 * Neither x86's rdtsc nor ARM's cntvct is used: they tick at a fixed rate, whatever the core's clock does.
 */
#ifndef KL_METER_H
#define KL_METER_H

#include <stdint.h>

/* Returns 1 if read_meter gives cycles from now on. */
int start_cycle_counter(void);

/* Returns 0 if the counter has stopped, as when another program takes it. */
int read_meter(uint64_t *reading);

uint64_t nanoseconds(void);

#endif
