/* The nRF51822 of a BBC micro:bit v1. */
MEMORY
{
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
  RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(onReset)

SECTIONS
{
  .text : {
    KEEP(*(.vectors))
    *(.text .text.* .rodata .rodata.*)
  } > FLASH

  .ARM.exidx : { *(.ARM.exidx*) } > FLASH

  .init_array : {
    __init_array_start = .;
    KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
    __init_array_end = .;
  } > FLASH

  /* The stack comes first, so that an overflow faults and does not overwrite data. */
  .stack (NOLOAD) : {
    . += 2K;
    stackTop = .;
  } > RAM

  .data : {
    dataStart = .;
    *(.data .data.*)
    dataEnd = .;
  } > RAM AT > FLASH
  dataInFlash = LOADADDR(.data);

  .bss (NOLOAD) : {
    bssStart = .;
    *(.bss .bss.* COMMON)
    bssEnd = .;
  } > RAM

  __heap_start = ALIGN(8);
  __heap_end = ORIGIN(RAM) + LENGTH(RAM);
}
