/* The code under test, and well above it the probe's own, so that an address tells them apart. */
SECTIONS {
  . = 0x10000;
  .text : { *(.text*) *(.rodata*) }
  . = probe_address;
  .probe : { *(.probe) }
  . = ALIGN(0x10000);
  .data : { *(.data*) }
  .bss : { *(.bss*) }
  /DISCARD/ : { *(.ARM.exidx*) *(.eh_frame) }
}
