// MIPS32 release 2 on the Malta board, whose boot code jumps to the program in kernel mode.

#include "board.h"

// Few cores have the register that holds the thread pointer. The rest trap on the one instruction
// that reads it, `rdhwr $3, $29`, and the handler stands in. Clang keeps it out of delay slots.
__asm__(".pushsection .vectors, \"ax\"; .set push; .set noreorder; .balign 4096\n"
        "vectors: b 1f; nop\n" // An address that the TLB lacks.
        ".org 0x180\n"
        "mfc0 $k0, $13; andi $k0, 0x7c; xori $k0, 10 << 2; bnez $k0, 1f\n"
        "mfc0 $k0, $14; lw $k0, 0($k0); li $k1, 0x7c03e83b; bne $k0, $k1, 1f\n"
        "mfc0 $k0, $14; addiu $k0, 4; mtc0 $k0, $14; lw $3, threadPointer; ehb; eret\n"
        "1: la $sp, __fault_stack - 16; mfc0 $4, $13; mfc0 $5, $14; j report; nop\n"

        ".globl _start; .type _start, @function\n"
        "_start: la $sp, __stack - 16; la $gp, _gp\n"
        "la $8, vectors; mtc0 $8, $15, 1\n"
        // Our vectors, no interrupts, and the FPU and the DSP where there are any.
        "li $8, 0x21000000; mtc0 $8, $12; ehb\n"
        "j __board_start; nop\n"
        ".set pop; .popsection");

__attribute__((used)) static char *threadPointer;

void __board_set_thread_pointer(char *variables, uintptr_t alignment) {
  threadPointer = variables + 0x7000;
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
