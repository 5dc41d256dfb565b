/* The image must start with .text, though .checksum is not named and there are no regions. */
SECTIONS {
  . = 0x8000;
  .text : { *(.text) }
  .data : { *(.data) *(.init_array) *(.tuning) }
  .bss : { *(.bss) }
}
