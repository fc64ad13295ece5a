#include "machine.h"

#include <stdio.h>
#include <string.h>

#ifdef __APPLE__
#include <sys/sysctl.h>
#else
#include <sys/auxv.h>
#endif

const char *architecture_name(void) {
#ifdef __aarch64__
  return "AArch64";
#elif defined(__arm__)
  return "32-bit ARM";
#elif defined(__x86_64__)
  return "x86-64";
#else
  return "Unknown CPU";
#endif
}

#ifdef __APPLE__

static int is_set(const char *name) {
  int value = 0;
  size_t size = sizeof value;
  return sysctlbyname(name, &value, &size, NULL, 0) == 0 && value != 0;
}

int cpu_has(feature wanted) {
  if (wanted == NEON) return is_set("hw.optional.neon");
  if (wanted == SHA3_EXTENSION) return is_set("hw.optional.armv8_2_sha3");
  return 1;
}

int is_emulated(void) {
  return is_set("sysctl.proc_translated");
}

static int read_name(char *name, size_t size) {
  return sysctlbyname("machdep.cpu.brand_string", name, &size, NULL, 0) == 0;
}

#else

/* The bits of AT_HWCAP, from the kernel's asm/hwcap.h. */
#ifdef __aarch64__
enum { NEON_BIT = 1 << 1, SHA3_BIT = 1 << 17 };
#elif defined(__arm__)
enum { NEON_BIT = 1 << 12, SHA3_BIT = 0 };
#else
enum { NEON_BIT = 0, SHA3_BIT = 0 };
#endif

int cpu_has(feature wanted) {
  if (wanted == NEON) return (getauxval(AT_HWCAP) & NEON_BIT) != 0;
  if (wanted == SHA3_EXTENSION) return (getauxval(AT_HWCAP) & SHA3_BIT) != 0;
  return 1;
}

/* The value on the first line of the form `key : value`, or with a null key the whole first line. */
static int read_value(const char *path, const char *key, char *value, size_t size) {
  FILE *file = fopen(path, "r");
  if (!file) return 0;
  char line[256];
  const char *start = NULL;
  while (!start && fgets(line, sizeof line, file)) {
    if (!key) {
      start = line;
    } else if (strncmp(line, key, strlen(key)) == 0) {
      start = strchr(line, ':');
    }
  }
  (void)fclose(file);
  if (!start) return 0;
  start += strspn(start, ": \t");
  return snprintf(value, size, "%.*s", (int)strcspn(start, "\n"), start) > 0;
}

/* qemu-user lets the host's kernel answer these, and the answers name another architecture. */
int is_emulated(void) {
  char value[64];
  const int kernel_says = read_value("/proc/sys/kernel/arch", NULL, value, sizeof value);
#if defined(__aarch64__) || defined(__arm__)
  if (kernel_says) return strncmp(value, "arm", 3) != 0 && strncmp(value, "aarch64", 7) != 0;
  return read_value("/proc/cpuinfo", "vendor_id", value, sizeof value);
#elif defined(__x86_64__)
  if (kernel_says) return strcmp(value, "x86_64") != 0;
  return read_value("/proc/cpuinfo", "CPU implementer", value, sizeof value);
#else
  (void)kernel_says;
  return 0;
#endif
}

static int read_name(char *name, size_t size) {
  return read_value("/proc/device-tree/model", NULL, name, size) ||
         read_value("/proc/cpuinfo", "model name", name, size);
}

#endif

void name_machine(char *name, size_t size) {
  if (!read_name(name, size)) (void)snprintf(name, size, "%s", architecture_name());
  /* Intel's names end in a nominal clock, as in "@ 2.20GHz", which the importer would take for the real one.
   */
  char *end = strstr(name, "Hz");
  if (!end) return;
  while (end > name && *end != ' ') end--;
  while (end > name && (end[-1] == ' ' || end[-1] == '@')) end--;
  *end = '\0';
}
