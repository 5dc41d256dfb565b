  .syntax unified
  .cpu cortex-m4
  .fpu softvfp
  .thumb

  .section .text.Reset_Handler
  .weak Reset_Handler
  .type Reset_Handler, %function
Reset_Handler:
  ldr sp, =_estack
  bl SystemInit

  ldr r0, =_sdata
  ldr r1, =_edata
  ldr r2, =_sidata
CopyData:
  cmp r0, r1
  ittt lo
  ldrlo r3, [r2], #4
  strlo r3, [r0], #4
  blo CopyData

  ldr r0, =_sbss
  ldr r1, =_ebss
  movs r3, #0
ClearBss:
  cmp r0, r1
  itt lo
  strlo r3, [r0], #4
  blo ClearBss

  bl __libc_init_array
  bl main
  bl exit
  .size Reset_Handler, .-Reset_Handler

  .section .text.Default_Handler,"ax",%progbits
Default_Handler:
  b Default_Handler
  .size Default_Handler, .-Default_Handler

  .macro vector name
  .word \name
  .weak \name
  .thumb_set \name,Default_Handler
  .endm

  .section .isr_vector,"a",%progbits
  .global g_pfnVectors
  .type g_pfnVectors, %object
g_pfnVectors:
  .word _estack
  .word Reset_Handler
  vector NMI_Handler
  vector HardFault_Handler
  vector MemManage_Handler
  vector BusFault_Handler
  vector UsageFault_Handler
  .word 0, 0, 0, 0
  vector SVC_Handler
  vector DebugMon_Handler
  .word 0
  vector PendSV_Handler
  vector SysTick_Handler
  .size g_pfnVectors, .-g_pfnVectors
