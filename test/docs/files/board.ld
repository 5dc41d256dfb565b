ENTRY(main)
SECTIONS
{
  .text 0 : { *(.text* .rodata*) }
  .ARM.exidx : { *(.ARM.exidx*) }
  .data 0x20000000 : { *(.data*) }
  .bss : { *(.bss*) }
}
