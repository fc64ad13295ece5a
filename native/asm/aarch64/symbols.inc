/* What ELF and Mach-O spell differently: global symbols, local labels, and the note on the stack. */

#ifdef __AARCH64EB__
#error "These back ends need a little-endian core."
#endif

#ifdef __APPLE__

#define LOCAL(name) L##name

        .macro  function name
        .p2align 4
        .globl  _\name
_\name:
        .endm

        .macro  end_function name
        .endm

#else

#define LOCAL(name) .L##name

        .macro  function name
        .p2align 4
        .globl  \name
        .type   \name, %function
\name:
        .endm

        .macro  end_function name
        .size   \name, . - \name
        .endm

        .section .note.GNU-stack, "", %progbits

#endif

        .text
