/* The layout of a program for one of QEMU's boards. ferry defines __board, __flash, __flash_size,
   __ram, __ram_size and __stack_size. */

ENTRY(_start)

/* The stack comes first, so that an overflow leaves RAM instead of running over data. */
__stack = __ram + __stack_size;
__ram_end = __ram + __ram_size;
__fault_stack = __ram_end;
__heap_end = __fault_stack - 1K;

MEMORY {
  FLASH (rx) : ORIGIN = __flash, LENGTH = __flash_size
  RAM (w) : ORIGIN = __ram + __stack_size, LENGTH = __ram_size - __stack_size - 1K
}

SECTIONS {
  .text : {
    KEEP(*(.vectors))
    *(.text .text.*)
  } >FLASH

  /* Tells `ferry run` the board. The owner's name is "ferry". */
  .note.ferry (TYPE = SHT_NOTE) : ALIGN(4) {
    LONG(6) LONG(4) LONG(1)
    BYTE(0x66) BYTE(0x65) BYTE(0x72) BYTE(0x72) BYTE(0x79) BYTE(0) SHORT(0)
    LONG(__board)
  } >FLASH

  .rodata : {
    *(.rodata .rodata.* .data.rel.ro .data.rel.ro.*)
    . = ALIGN(8);
    __thread_variables = .;
    LONG(ADDR(.tdata))
    LONG(SIZEOF(.tdata))
    LONG(ADDR(.tbss) + SIZEOF(.tbss) - ADDR(.tdata))
    LONG(MAX(ALIGNOF(.tdata), ALIGNOF(.tbss)))
  } >FLASH
  .ARM.exidx : { *(.ARM.exidx .ARM.exidx.*) } >FLASH
  .preinit_array (READONLY) : { KEEP(*(.preinit_array)) } >FLASH
  .init_array (READONLY) : { KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array)) } >FLASH
  .fini_array (READONLY) : { KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) .fini_array)) } >FLASH
  .tdata : ALIGN(ALIGNOF(.tbss)) { *(.tdata .tdata.*) } >FLASH
  .tbss : { *(.tbss .tbss.*) } >FLASH

  /* Sections of other names land between these and are copied or cleared with them. */
  .data : ALIGN(8) {
    *(.data .data.*)
    _gp = ALIGN(16) + 0x7ff0;
    *(.got .got.*)
    *(.sdata .sdata.*)
  } >RAM AT>FLASH
  .bss : {
    __bss_start = .;
    *(.sbss .sbss.* .scommon)
    *(.bss .bss.* COMMON)
  } >RAM
  .heap (NOLOAD) : ALIGN(16) { __heap_start = .; } >RAM

  __data_source = LOADADDR(.data);
  __data_start = ADDR(.data);
  __data_end = __bss_start;
  __bss_end = __heap_start;
}
