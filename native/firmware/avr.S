; Start-up for an ATmega328P, with interrupts left off: sets the stack, copies .data and clears .bss.

#define STACK_LOW 0x3d
#define STACK_HIGH 0x3e

        .section .start, "ax"
        .global _start, kl_idle, __do_copy_data, __do_clear_bss
_start:
        clr     r1
        ldi     r24, lo8(kl_stack_top - 1)
        ldi     r25, hi8(kl_stack_top - 1)
        out     STACK_LOW, r24
        out     STACK_HIGH, r25

__do_copy_data:
        ldi     r26, lo8(kl_data)
        ldi     r27, hi8(kl_data)
        ldi     r30, lo8(kl_data_in_flash)
        ldi     r31, hi8(kl_data_in_flash)
        ldi     r25, hi8(kl_bss)
        rjmp    2f
1:      lpm     r0, Z+
        st      X+, r0
2:      cpi     r26, lo8(kl_bss)
        cpc     r27, r25
        brne    1b

__do_clear_bss:
        ldi     r25, hi8(kl_stack_limit)
        rjmp    2f
1:      st      X+, r1
2:      cpi     r26, lo8(kl_stack_limit)
        cpc     r27, r25
        brne    1b

kl_idle:
        rjmp    kl_idle
