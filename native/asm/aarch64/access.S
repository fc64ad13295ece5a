/*
 * void kl_p1600_aarch64_initialise(void *state);
 * void kl_p800_aarch64_initialise(void *state);
 * void kl_aarch64_add_bytes(void *state, size_t offset, const uint8_t *data, size_t length);
 * void kl_aarch64_overwrite(void *state, size_t offset, const uint8_t *data, size_t length);
 * void kl_aarch64_overwrite_with_zeros(void *state, size_t offset, size_t length);
 * void kl_aarch64_extract(const void *state, size_t offset, uint8_t *output, size_t length);
 * void kl_aarch64_extract_and_add(const void *state, size_t offset, const uint8_t *input, uint8_t *output,
 *                                 size_t length);
 *
 * The operations of state.h. Between calls a state is the bytes of FIPS 202's string, so both widths share them.
 * A length is below 256, and needs no loop: each of its bits stands for one piece, of 128 bytes down to 1.
 *
 * Convention  AAPCS64. The offset and the buffers may lie anywhere.
 * Processor   Armv8.0-A, little-endian. The vector registers serve for their wide loads and stores.
 * Registers   x0 walks along the state, and x1 to x3 along the buffers. v0 to v7 hold a piece of each.
 * Stack       None.
 */
#include "symbols.inc"

/* Loads (ld) or stores (st) a piece, in as many of the vector registers a to d as it fills, and steps past it. */
        .macro  move way, bytes, pointer, a, b, c, d
        .if     \bytes == 64
        \way\()1 {v\a\().16b, v\b\().16b, v\c\().16b, v\d\().16b}, [\pointer], #64
        .elseif \bytes == 32
        \way\()1 {v\a\().16b, v\b\().16b}, [\pointer], #32
        .elseif \bytes == 16
        \way\()r q\a, [\pointer], #16
        .elseif \bytes == 8
        \way\()r d\a, [\pointer], #8
        .elseif \bytes == 4
        \way\()r s\a, [\pointer], #4
        .elseif \bytes == 2
        \way\()r h\a, [\pointer], #2
        .else
        \way\()r b\a, [\pointer], #1
        .endif
        .endm

        .macro  copy_piece bytes, to, from, unused
        move    ld, \bytes, \from, 0, 1, 2, 3
        move    st, \bytes, \to, 0, 1, 2, 3
        .endm

        .macro  add_piece bytes, to, from, other
        move    ld, \bytes, \from, 0, 1, 2, 3
        move    ld, \bytes, \other, 4, 5, 6, 7
        eor     v0.16b, v0.16b, v4.16b
        .if     \bytes >= 32
        eor     v1.16b, v1.16b, v5.16b
        .endif
        .if     \bytes == 64
        eor     v2.16b, v2.16b, v6.16b
        eor     v3.16b, v3.16b, v7.16b
        .endif
        move    st, \bytes, \to, 0, 1, 2, 3
        .endm

/* v0 must be zero. */
        .macro  zero_piece bytes, to, unused, also_unused
        .if     \bytes >= 32
        .rept   \bytes / 32
        stp     q0, q0, [\to], #32
        .endr
        .else
        move    st, \bytes, \to, 0, 0, 0, 0
        .endif
        .endm

        .macro  if_bit bit, length, piece, to, from, other
        tbz     \length, #\bit, 1f
        .if     \bit == 7
        \piece  64, \to, \from, \other
        \piece  64, \to, \from, \other
        .else
        \piece  (1<<\bit), \to, \from, \other
        .endif
1:
        .endm

/* Covers `length` bytes with pieces, and returns. Keyak's offset bytes skip the tests for the long pieces. */
        .macro  walk length, piece, to, from, other
        cmp     \length, #16
        b.lo    2f
        .irp    bit, 7, 6, 5, 4
        if_bit  \bit, \length, \piece, \to, \from, \other
        .endr
2:
        .irp    bit, 3, 2, 1, 0
        if_bit  \bit, \length, \piece, \to, \from, \other
        .endr
        ret
        .endm

        function kl_p1600_aarch64_initialise
        movi    v0.16b, #0
        zero_piece 192, x0
        zero_piece 8, x0
        ret
        end_function kl_p1600_aarch64_initialise

        function kl_p800_aarch64_initialise
        movi    v0.16b, #0
        zero_piece 96, x0
        zero_piece 4, x0
        ret
        end_function kl_p800_aarch64_initialise

        function kl_aarch64_add_bytes
        add     x0, x0, x1
        mov     x1, x0
        walk    x3, add_piece, x1, x0, x2
        end_function kl_aarch64_add_bytes

        function kl_aarch64_overwrite
        add     x0, x0, x1
        walk    x3, copy_piece, x0, x2
        end_function kl_aarch64_overwrite

        function kl_aarch64_overwrite_with_zeros
        add     x0, x0, x1
        movi    v0.16b, #0
        walk    x2, zero_piece, x0
        end_function kl_aarch64_overwrite_with_zeros

        function kl_aarch64_extract
        add     x0, x0, x1
        walk    x3, copy_piece, x2, x0
        end_function kl_aarch64_extract

        function kl_aarch64_extract_and_add
        add     x0, x0, x1
        walk    x4, add_piece, x3, x0, x2
        end_function kl_aarch64_extract_and_add
