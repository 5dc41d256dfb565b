/* Sections that only reserve room, in RAM and in flash, add nothing to the image. */
MEMORY {
  FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 16K
}
SECTIONS {
  .text : { *(.text) *(.checksum) } >FLASH
  .gap : { . += 16; } >FLASH
  .init_array : { *(.init_array) } >FLASH
  .data : { *(.data) *(.tuning) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  .heap : { . = ALIGN(8); mark_heap = .; . = . + 0x200; } >RAM
  .ARM.attributes 0 : { *(.ARM.attributes) }
  .stack : { . += 0x400; mark_stack = .; } >RAM
}
