/* Everything lies in the SRAM of an RP2040, which has no wait states. */
SECTIONS {
  . = 0x20000000;
  .text : { KEEP(*(.start)) *(.text*) }
  .data : { *(.rodata*) *(.data*) }
  .bss (NOLOAD) : { *(.bss*) }
  kl_stack_limit = ALIGN(8);
  kl_stack_top = kl_stack_limit + 2K;
  /DISCARD/ : { *(.ARM.exidx*) }
}
