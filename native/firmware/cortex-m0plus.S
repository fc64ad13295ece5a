@ Start-up for a Cortex-M0+. The emulator loads code and data into cleared SRAM, so only the stack is left to set.

        .syntax unified
        .thumb
        .section .start, "ax"
        .global _start, kl_idle
        .thumb_func
_start:
        ldr     r0, =kl_stack_top
        mov     sp, r0
kl_idle:
        b       kl_idle
        .pool
