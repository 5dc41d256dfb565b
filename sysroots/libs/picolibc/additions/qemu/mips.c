// MIPS32 release 2 on the Malta board, whose boot code jumps to the program in kernel mode.

#include "board.h"

__asm__(".pushsection .vectors, \"ax\"; .set push; .set noreorder; .balign 4096\n"
        "vectors: b 1f; nop\n" // An address that the TLB lacks.
        ".org 0x180\n"
        "1: la $sp, __fault_stack - 16; mfc0 $4, $13; mfc0 $5, $14; j report; nop\n"

        ".globl _start; .type _start, @function\n"
        "_start: la $sp, __stack - 16; la $gp, _gp\n"
        "la $8, vectors; mtc0 $8, $15, 1\n"
        // Our vectors, no interrupts, and the FPU and the DSP where there are any.
        "li $8, 0x21000000; mtc0 $8, $12; ehb\n"
        "j __board_start; nop\n"
        ".set pop; .popsection");

// Of QEMU's models before release 6, only the P5600 has a register for the thread pointer. On the
// others QEMU reads it as zero without a trap, so no handler could stand in.
void __board_set_thread_pointer(char *variables, uintptr_t alignment) {
  char *threadPointer = variables + 0x7000;
  enum { HasUserLocal = 1 << 13 };
  uint32_t features = 0;
  __asm__ volatile("mfc0 %0, $16, 3" : "=r"(features));
  if (features & HasUserLocal)
    __asm__ volatile("mtc0 %0, $4, 2; ehb" : : "r"(threadPointer));
}

// Kernel memory bypasses the TLB, and everything else is a fault already.
void __board_protect_memory(void) {}

static const char *causeOf(uint32_t code) {
  switch (code) {
  case 0:
    return "interrupt without a handler";
  case 1 ... 7:
    return "bad memory access";
  case 8:
    return "system call";
  case 9:
    return "breakpoint";
  case 10 ... 11:
    return "undefined instruction";
  case 12:
    return "integer overflow";
  case 13:
    return "trap or division by zero";
  default:
    return "unexpected exception";
  }
}

__attribute__((used)) static void report(uint32_t cause, uintptr_t pc) {
  uint32_t isInDelaySlot = cause >> 31;
  __board_fault(causeOf(cause >> 2 & 31), pc + 4 * isInDelaySlot);
}
