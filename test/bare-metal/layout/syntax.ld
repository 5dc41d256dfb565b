/* What vendors' tools write: a region used ahead of MEMORY, READONLY, and few blanks. */
mark_stack = ORIGIN(RAM) + LENGTH(RAM);
MEMORY {
  FLASH(rx):ORIGIN = 0x08000000,LENGTH = 1K
  RAM(rwx) :ORIGIN =0x20000000 LENGTH =16K,
  SPARE : o = ORIGIN(RAM)+LENGTH(RAM),l = 1K
}
SECTIONS {
  .text :{ *(.text) *(.checksum) mark_text = .; } >FLASH
  .init_array (READONLY) :ALIGN(16) { *(.init_array) } >FLASH
  .data : ALIGN_WITH_INPUT { *(.data) *(.tuning) } >RAM AT>FLASH
  .bss (NOLOAD):{ *(.bss) } >SPARE
  mark_size = SIZEOF(.data);
}
