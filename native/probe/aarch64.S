// Start-up, system calls and the register check of probe.c, for AArch64 Linux.

        .section .probe, "ax"
        .global _start, probe_read, probe_write, probe_mark, probe_guarded_call

_start:
        bl      probe_main
        mov     x8, #93                 // exit
        svc     #0

probe_read:
        mov     x8, #63
        mov     x3, #0
        b       1f
probe_write:
        mov     x8, #64
        mov     x3, #1
1:      mov     x2, x1
        mov     x1, x0
        mov     x0, x3
        svc     #0
        ret

probe_mark:
        ret

// Apple reserves x18, so it must survive too.
#define GENERAL 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
#define VECTOR 8, 9, 10, 11, 12, 13, 14, 15
#define PATTERN 0x5a3c96e1d2b47800

probe_guarded_call:
        sub     sp, sp, #256
        .irp    n, GENERAL, 30
        str     x\n, [sp, #8 * \n]
        .endr
        .irp    n, VECTOR
        str     d\n, [sp, #8 * \n]
        .endr
        ldr     x9, =saved_sp
        mov     x10, sp
        str     x10, [x9]

        ldr     x9, =PATTERN
        .irp    n, GENERAL
        add     x\n, x9, #\n
        .endr
        .irp    n, VECTOR
        add     x10, x9, #\n
        fmov    d\n, x10
        .endr
        mov     x16, x0
        ldp     x4, x5, [x1, #32]
        ldp     x2, x3, [x1, #16]
        ldp     x0, x1, [x1]
        blr     x16

        ldr     x9, =saved_sp
        ldr     x9, [x9]
        sub     x0, sp, x9
        mov     sp, x9
        ldr     x9, =PATTERN
        .irp    n, GENERAL
        add     x10, x9, #\n
        eor     x10, x10, x\n
        orr     x0, x0, x10
        .endr
        .irp    n, VECTOR
        add     x10, x9, #\n
        fmov    x11, d\n
        eor     x10, x10, x11
        orr     x0, x0, x10
        ldr     d\n, [sp, #8 * \n]
        .endr
        .irp    n, GENERAL, 30
        ldr     x\n, [sp, #8 * \n]
        .endr
        add     sp, sp, #256
        cmp     x0, #0
        cset    w0, ne
        ret
        .pool

        .bss
        .balign 8
saved_sp:
        .space  8
