/* One flat image, above the first megabyte. */
SECTIONS {
  . = 0x100000;
  .text : { KEEP(*(.start)) *(.text*) }
  .data : { *(.rodata*) *(.data*) }
  kl_bss = .;
  .bss (NOLOAD) : { *(.bss*) }
  kl_stack_limit = ALIGN(16);
  kl_stack_top = kl_stack_limit + 2K;
  /DISCARD/ : { *(.eh_frame) }
}
