/* Start-up for a bare x86. A multiboot loader enters it in flat protected mode, with no BIOS. */

#define MAGIC 0x1badb002
#define ADDRESSES_IN_HEADER (1 << 16)
#define CR4_SSE (3 << 9)

        .intel_syntax noprefix
        .section .start, "ax"
        .global _start, kl_idle
        .type multiboot, @object
multiboot:
        .long   MAGIC, ADDRESSES_IN_HEADER, -(MAGIC + ADDRESSES_IN_HEADER)
        /* This header, the image's start and end, the end of .bss, and the entry. */
        .long   multiboot, multiboot, kl_bss, kl_stack_limit, _start

_start:
        mov     esp, offset kl_stack_top
        mov     eax, cr4
        or      eax, CR4_SSE
        mov     cr4, eax
kl_idle:
        hlt
        jmp     kl_idle
