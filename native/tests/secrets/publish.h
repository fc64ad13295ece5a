/* Included ahead of every file in this check. It tells valgrind that a value is no longer secret. */
#include <valgrind/memcheck.h>

#define KL_PUBLISH(variable) ((void)VALGRIND_MAKE_MEM_DEFINED(&(variable), sizeof(variable)))
