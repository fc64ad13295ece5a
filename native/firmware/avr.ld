/* An ATmega328P. The linker refuses firmware that does not fit. AVR tools put RAM at 0x800000. */
MEMORY {
  flash (rx) : ORIGIN = 0, LENGTH = 32K
  ram (rw) : ORIGIN = 0x800100, LENGTH = 2K
}

SECTIONS {
  .text : { KEEP(*(.start)) *(.progmem*) . = ALIGN(2); *(.text*) } > flash
  /* C reads its constants with ld, so they must be in RAM. */
  .data : { kl_data = .; *(.data*) *(.rodata*) } > ram AT > flash
  kl_data_in_flash = LOADADDR(.data);
  kl_bss = .;
  .bss (NOLOAD) : { *(.bss*) } > ram AT > ram
  kl_stack_limit = .;
  kl_stack_top = ORIGIN(ram) + LENGTH(ram);
}
