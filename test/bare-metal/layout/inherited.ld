/* .tuning is loaded from flash as .data is, and .bss takes no room there. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 48
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 16K
}
SECTIONS {
  .text : { *(.text) } >FLASH
  .data : { *(.data) *(.init_array) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM AT>FLASH
  .tuning : { *(.tuning) } >RAM
  .checksum : { *(.checksum) } >FLASH
  mark_tuning = LOADADDR(.tuning);
}
