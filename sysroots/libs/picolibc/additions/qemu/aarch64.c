// AArch64 on the virt board, which starts a program at EL1.

#include "virt.h"

__attribute__((naked, section(".vectors"))) void _start(void) {
  __asm__("ldr x0, =__stack\n mov sp, x0\n"
          "adr x0, 1f\n msr vbar_el1, x0\n"
          "mov x0, #0x3330000\n msr cpacr_el1, x0\n isb\n" // The FPU, SVE and SME.
          "b __board_start\n"

          ".balign 2048\n"
          "1: .rept 16\n"
          ".balign 128\n ldr x0, =__fault_stack\n mov sp, x0\n b report\n"
          ".endr");
}

static const char *causeOf(uint64_t syndrome) {
  switch (syndrome >> 26 & 63) {
  case 0x00:
    return "undefined instruction";
  case 0x15:
    return "system call";
  case 0x21:
  case 0x22:
    return "jump to a bad address";
  case 0x25:
    return "bad memory access";
  case 0x3c:
    return "breakpoint";
  default:
    return "unexpected exception";
  }
}

__attribute__((used)) static void report(void) {
  __board_fault(causeOf(__builtin_arm_rsr64("esr_el1")), __builtin_arm_rsr64("elr_el1"));
}

// Maps the first 2 GB to themselves, in blocks of 2 MB.
void __board_protect_memory(void) {
  enum { Block = 0x401, Table = 3, Normal = 0x304, NoWrites = 1 << 7 };
  static const uint64_t attributes[] = {
      [Device] = Block, [ReadOnly] = Block | Normal | NoWrites, [Writable] = Block | Normal};
  static _Alignas(4096) uint64_t blocks[1024];
  static _Alignas(64) uint64_t gigabytes[2];
  for (uint64_t i = 0; i < 1024; ++i)
    blocks[i] = i << 21 | attributes[memoryAt(i << 21)];
  for (int i = 0; i < 2; ++i)
    gigabytes[i] = (uintptr_t)&blocks[512 * i] | Table;

  enum { DeviceThenNormal = 0xff00, Size2G = 33, NoUpperHalf = 1 << 23, MmuAndCaches = 0x1005 };
  __builtin_arm_wsr64("mair_el1", DeviceThenNormal);
  __builtin_arm_wsr64("tcr_el1", Size2G | NoUpperHalf);
  __builtin_arm_wsrp("ttbr0_el1", gigabytes);
  __asm__ volatile("dsb sy\n isb" : : : "memory");
  __builtin_arm_wsr64("sctlr_el1", __builtin_arm_rsr64("sctlr_el1") | MmuAndCaches);
  __asm__ volatile("isb");
}

void __board_set_thread_pointer(char *variables, uintptr_t alignment) {
  __builtin_arm_wsrp("tpidr_el0", variables - (alignment > 16 ? alignment : 16));
}
