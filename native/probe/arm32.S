// Start-up, system calls and the register check of probe.c, for 32-bit ARM Linux, as ARM or Thumb-2 code.

        .syntax unified

        .macro  function name
        .global \name
        .type   \name, %function
\name:
        .endm

        .section .probe, "ax"

function _start
        bl      probe_main
        mov     r7, #1                  // exit
        svc     #0

function probe_read
        mov     r12, #3
        mov     r3, #0
        b       1f
function probe_write
        mov     r12, #4
        mov     r3, #1
1:      push    {r7, lr}
        mov     r7, r12
        mov     r2, r1
        mov     r1, r0
        mov     r0, r3
        svc     #0
        pop     {r7, lr}
        bx      lr

function probe_mark
        bx      lr

#define GENERAL 4, 5, 6, 7, 8, 9, 10, 11
#define VECTOR 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
#define PATTERN 0x5a3c9600

function probe_guarded_call
        push    {r3-r11, lr}
#ifdef __ARM_NEON
        vpush   {d8-d15}
#endif
        ldr     r2, [r1, #16]
        ldr     r3, [r1, #20]
        push    {r2, r3}
        ldr     r2, =saved_sp
        mov     r3, sp
        str     r3, [r2]

        ldr     r2, =PATTERN
        .irp    n, GENERAL
        add     r\n, r2, #\n
        .endr
#ifdef __ARM_NEON
        .irp    n, VECTOR
        add     r3, r2, #\n
        vmov    s\n, r3
        .endr
#endif
        mov     r12, r0
        ldm     r1, {r0-r3}
        bl      call_r12

        ldr     r2, =saved_sp
        ldr     r2, [r2]
        sub     r0, sp, r2
        mov     sp, r2
        ldr     r2, =PATTERN
        .irp    n, GENERAL
        add     r3, r2, #\n
        eor     r3, r3, r\n
        orr     r0, r0, r3
        .endr
        add     sp, sp, #8
#ifdef __ARM_NEON
        .irp    n, VECTOR
        add     r3, r2, #\n
        vmov    r1, s\n
        eor     r3, r3, r1
        orr     r0, r0, r3
        .endr
        vpop    {d8-d15}
#endif
        pop     {r3-r11, lr}
        bx      lr

// ARMv4T has no blx.
call_r12:
        bx      r12
        .pool

// The ARM ABI's own names for what runtime.c has.
        .text
        .irp    size, , 4, 8
function __aeabi_memcpy\size
        b       memcpy
function __aeabi_memclr\size
        mov     r2, r1
        mov     r1, #0
        b       memset
        .endr

        .bss
        .balign 4
saved_sp:
        .space  4
