/* What the operating system says about the CPU. */
#ifndef KL_MACHINE_H
#define KL_MACHINE_H

#include <stddef.h>

typedef enum { NO_FEATURE, NEON, SHA3_EXTENSION } feature;

int cpu_has(feature wanted);

/* Whether it can tell that it runs under qemu-user or Rosetta. A whole emulated system passes for real. */
int is_emulated(void);

const char *architecture_name(void);

/* The board's or the CPU's name, or else the architecture's. */
void name_machine(char *name, size_t size);

#endif
