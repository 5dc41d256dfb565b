/* The script does not name .tuning. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 16K
}
SECTIONS {
  .text : { *(.text) *(.checksum) } >FLASH
  .data : { *(.data) *(.init_array) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
}
