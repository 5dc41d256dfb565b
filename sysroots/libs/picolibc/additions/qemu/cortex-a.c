// ARMv7-A on the virt board, which starts a program in supervisor mode.

#include "virt.h"

// The seven exceptions each pass their number, and the address that they would return to.
__attribute__((naked, section(".vectors"), aligned(32))) void _start(void) {
  __asm__("b 8f;"
          ".irp number, 1, 2, 3, 4, 5, 6, 7; b \\number\\()f; .endr;"
          ".irp number, 1, 2, 3, 4, 5, 6, 7; \\number: mov r0, #\\number; b 9f; .endr;"

          "8: ldr sp, =__stack;"
          "ldr r0, =_start; mcr p15, 0, r0, c12, c0, 0;"          // The vectors.
          "mov r0, #0xf00000; mcr p15, 0, r0, c1, c0, 2; isb;"    // Access to the FPU.
          "mov r0, #0x40000000; vmsr fpexc, r0; b __board_start;" // The FPU itself.

          "9: ldr sp, =__fault_stack; mov r1, lr; mrs r2, spsr; b report");
}

__attribute__((used)) static void report(unsigned exception, uintptr_t next, uint32_t status) {
  enum { Undefined = 1, SupervisorCall, PrefetchAbort, DataAbort, Thumb = 1 << 5 };
  uintptr_t previous = next - (status & Thumb ? 2 : 4);
  switch (exception) {
  case Undefined:
    __board_fault("undefined instruction", previous);
  case SupervisorCall:
    __board_fault("system call", previous);
  case PrefetchAbort:
    __board_fault("jump to a bad address", next - 4);
  case DataAbort:
    __board_fault("bad memory access", next - 8);
  default:
    __board_fault("interrupt without a handler", next - 4);
  }
}

void __board_protect_memory(void) {
  enum { Section = 2, Cached = 3 << 2, Buffered = 1 << 2, Access = 3 << 10, NoWrites = 1 << 15 };
  static const uint32_t attributes[] = {[Device] = Section | Access | Buffered,
                                        [ReadOnly] = Section | Access | Cached | NoWrites,
                                        [Writable] = Section | Access | Cached};
  static _Alignas(16384) uint32_t sections[4096];
  for (uint32_t i = 0; i < 4096; ++i)
    sections[i] = i << 20 | attributes[memoryAt(i << 20)];

  enum { CheckPermissions = 1, MmuAndCaches = 0x1005 };
  __builtin_arm_wsrp("cp15:0:c2:c0:0", sections);
  __builtin_arm_wsr("cp15:0:c3:c0:0", CheckPermissions);
  __asm__ volatile("dsb; isb" : : : "memory");
  __builtin_arm_wsr("cp15:0:c1:c0:0", __builtin_arm_rsr("cp15:0:c1:c0:0") | MmuAndCaches);
  __asm__ volatile("isb");
}

void __board_set_thread_pointer(char *variables, uintptr_t alignment) {
  __builtin_arm_wsrp("cp15:0:c13:c0:3", variables - (alignment > 8 ? alignment : 8));
}

// Its callers count on it to change no register but r0.
__attribute__((naked, weak)) void __aeabi_read_tp(void) {
  __asm__("mrc p15, 0, r0, c13, c0, 3; bx lr");
}
