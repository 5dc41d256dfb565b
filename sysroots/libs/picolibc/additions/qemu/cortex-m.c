// Cortex-M, from ARMv6-M to ARMv8.1-M. A row's code may find itself on any newer core.

#include "board.h"

#include <stddef.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define IS_MAINLINE (__ARM_ARCH_ISA_THUMB == 2)

enum {
  FaultStatus = 0xe000ed28,
  MemoryModel = 0xe000ed50,
  CoprocessorAccess = 0xe000ed88,
  MpuControl = 0xe000ed94,
  MpuRegion = 0xe000ed98,
  MpuBase = 0xe000ed9c,
  MpuAttributes = 0xe000eda0,
  MpuMemoryTypes = 0xe000edc0,
};

static void synchronize(void) {
  __asm__ volatile("dsb; isb" : : : "memory");
}

void _start(void) {
  // Turns on the FPU and the vector unit. A core with neither ignores this.
  if (IS_MAINLINE) {
    REGISTER(CoprocessorAccess) |= 0xf << 20;
    synchronize();
  }
  __board_start();
}

static void setRegion(uint32_t number, uint32_t base, uint32_t attributes) {
  REGISTER(MpuRegion) = number;
  REGISTER(MpuBase) = base;
  REGISTER(MpuAttributes) = attributes;
}

// The MPS boards have RAM for flash, and ignore accesses to the rest of the first 512 MB.
void __board_protect_memory(void) {
  if (!IS_MAINLINE)
    return;
  enum { Enable = 1, DefaultMapElsewhere = 4, Version7 = 3 };
  if ((REGISTER(MemoryModel) >> 4 & 15) == Version7) {
    enum { Size512M = 28 << 1, Size4M = 21 << 1, NormalMemory = 1 << 17, ReadOnly = 6 << 24 };
    setRegion(0, 0, Size512M | Enable);
    setRegion(1, 0, Size4M | NormalMemory | ReadOnly | Enable);
  } else {
    enum { NormalMemory = 0x44, ReadOnly = 3 << 1, Below512M = 0x1fffffe0 };
    REGISTER(MpuMemoryTypes) = NormalMemory;
    setRegion(0, ReadOnly, Below512M | Enable);
  }
  REGISTER(MpuControl) = DefaultMapElsewhere | Enable;
  synchronize();
}

__attribute__((used)) static char *threadPointer;

void __board_set_thread_pointer(char *variables, uintptr_t alignment) {
  threadPointer = variables - (alignment > 8 ? alignment : 8);
}

// Its callers count on it to change no register but r0.
__attribute__((naked, weak)) void __aeabi_read_tp(void) {
  __asm__("ldr r0, =threadPointer; ldr r0, [r0]; bx lr");
}

static const char *causeOf(uint32_t exception) {
  static const struct {
    uint32_t statusBits;
    const char *cause;
  } causes[] = {
      {0x00001818, "stack overflow"},        {0x00000101, "jump to a bad address"},
      {0x00000602, "bad memory access"},     {0x00090000, "undefined instruction"},
      {0x00020000, "jump to a bad address"}, {0x01000000, "unaligned access"},
      {0x02000000, "division by zero"},
  };
  enum { HardFault = 3, LastFault = 7 };
  if (exception < HardFault || exception > LastFault)
    return "interrupt without a handler";
  for (size_t i = 0; IS_MAINLINE && i < sizeof causes / sizeof *causes; ++i)
    if (REGISTER(FaultStatus) & causes[i].statusBits)
      return causes[i].cause;
  return "hard fault";
}

struct SavedRegisters {
  uint32_t r0, r1, r2, r3, r12, lr, pc, status;
};

__attribute__((used)) static void report(const struct SavedRegisters *mainStack,
                                         const struct SavedRegisters *processStack,
                                         uint32_t returnCode, uint32_t exception) {
  const struct SavedRegisters *saved = returnCode & 4 ? processStack : mainStack;
  if ((const char *)saved < __ram || (const char *)(saved + 1) > __ram_end)
    __board_fault("stack overflow", 0);
  __board_fault(causeOf(exception), saved->pc);
}

__attribute__((naked)) static void unexpected(void) {
  __asm__("ldr r1, =__fault_stack; mov r0, sp; mov sp, r1;"
          "mrs r1, psp; mov r2, lr; mrs r3, ipsr; bl report");
}

// CMSIS's names for the handlers that a program may define.
#define HANDLER(name) __attribute__((weak, alias("unexpected"))) void name(void)
HANDLER(NMI_Handler);
HANDLER(HardFault_Handler);
HANDLER(SVC_Handler);
HANDLER(PendSV_Handler);
HANDLER(SysTick_Handler);

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    (void (*)(void))__stack,
    _start,
    NMI_Handler,
    HardFault_Handler,
    [4 ... 10] = unexpected,
    SVC_Handler,
    [12 ... 13] = unexpected,
    PendSV_Handler,
    SysTick_Handler,
    [16 ... 111] = unexpected,
};
