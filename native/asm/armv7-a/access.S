@ The byte operations of state.h, for any state that begins with the bytes of FIPS 202's string.
@
@ void kl_armv7_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
@ void kl_armv7_overwrite(void *state, size_t offset, const uint8_t *data, size_t length);
@ void kl_armv7_overwrite_with_zeros(void *state, size_t offset, size_t length);
@ void kl_armv7_extract(const void *state, size_t offset, uint8_t *output, size_t length);
@ void kl_armv7_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
@                               size_t length);
@
@ Each goes 32 bytes at a time, and then takes one piece for each bit that is set in the rest of the length. No
@ byte outside the range is read or written, and no pointer need be aligned.
@
@ Convention  AAPCS: arguments in r0 to r3, and the fifth at [sp].
@ Processor   Little-endian ARMv7-A with NEON, in ARM state, with unaligned access allowed (as on Linux).
@ Registers   r0        the place in the state
@             r12       scratch
@             d0 to d3  the piece to be written
@             d4 to d7  the piece to be added to it
@ Stack       None.

        .syntax   unified
        .arch     armv7-a
        .fpu      neon
        .text
        .arm
        .p2align  2

@ Moves a piece between memory and the registers from `first` on. `step` is ! if the pointer is to pass it.
.macro move op, bytes, pointer, step, first, second, fourth
  .if \bytes == 32
        \op\().8  {\first-\fourth}, [\pointer]\step
  .elseif \bytes == 16
        \op\().8  {\first-\second}, [\pointer]\step
  .elseif \bytes == 8
        \op\().8  {\first}, [\pointer]\step
  .elseif \bytes == 4
        \op\().32 {\first[0]}, [\pointer]\step
  .elseif \bytes == 2
        \op\().16 {\first[0]}, [\pointer]\step
  .else
        \op\().8  {\first[0]}, [\pointer]\step
  .endif
.endm

@ target = source ^ addend, for one piece. With no source, d0 to d3 are written as they are.
.macro piece bytes, target, source, addend
  .ifnb \source
        move      vld1, \bytes, \source, !, d0, d1, d3
  .endif
  .ifnb \addend
    .ifc \addend,\target
        move      vld1, \bytes, \addend, , d4, d5, d7
    .else
        move      vld1, \bytes, \addend, !, d4, d5, d7
    .endif
        veor      q0, q0, q2
    .if \bytes == 32
        veor      q1, q1, q3
    .endif
  .endif
        move      vst1, \bytes, \target, !, d0, d1, d3
.endm

@ The same for any length, and then the return.
.macro pieces length, target, source, addend
        cmp       \length, #1               @ Keyak's marks and the sponge's padding are single bytes
        beq       7f
        subs      \length, \length, #32
        blo       2f
1:      piece     32, \target, \source, \addend
        subs      \length, \length, #32
        bhs       1b
2:      lsls      r12, \length, #28         @ bit 4 into C, and bit 3 into N
        bcc       3f
        piece     16, \target, \source, \addend
3:      bpl       4f
        piece     8, \target, \source, \addend
4:      tst       \length, #7
        bxeq      lr
        lsls      r12, \length, #30         @ bit 2 into C, and bit 1 into N
        bcc       5f
        piece     4, \target, \source, \addend
5:      bpl       6f
        piece     2, \target, \source, \addend
6:      tst       \length, #1
        bxeq      lr
7:      piece     1, \target, \source, \addend
        bx        lr
.endm

.macro begin name
        .global   \name
        .type     \name, %function
\name:
        add       r0, r0, r1
.endm

.macro finish name
        .size     \name, . - \name
.endm

        begin     kl_armv7_add_bytes
        pieces    length=r3, target=r0, source=r2, addend=r0
        finish    kl_armv7_add_bytes

        begin     kl_armv7_overwrite
        pieces    length=r3, target=r0, source=r2
        finish    kl_armv7_overwrite

        begin     kl_armv7_overwrite_with_zeros
        vmov.i8   q0, #0
        vmov.i8   q1, #0
        pieces    length=r2, target=r0
        finish    kl_armv7_overwrite_with_zeros

        begin     kl_armv7_extract
        pieces    length=r3, target=r2, source=r0
        finish    kl_armv7_extract

        begin     kl_armv7_extract_and_add
        ldr       r1, [sp]
        pieces    length=r1, target=r3, source=r2, addend=r0
        finish    kl_armv7_extract_and_add

        .section  .note.GNU-stack, "", %progbits
