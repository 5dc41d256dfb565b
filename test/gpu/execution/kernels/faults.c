// Kernels that the simulator must refuse, or whose mistake it must make visible.
#include "dialect.h"

KERNEL unknownInstruction(unsigned *out) {
  __asm__("v_sad_u8 %0, %1, %1, %1" : "=v"(*out) : "v"(LOCAL_ID(x)));
}

KERNEL unknownModifier(unsigned *out) {
  __asm__("v_mul_u32_u24_e64 %0, %1, %1 clamp" : "=v"(*out) : "v"(LOCAL_ID(x)));
}

KERNEL readGlobal(int *values, int index) {
  values[0] = values[index];
}

KERNEL writeGlobal(int *values, int index) {
  values[index] = 1;
}

KERNEL readLocal(int *values, int index) {
  SHARED volatile int cells[4];
  values[0] = cells[index];
}

KERNEL readPrivate(int *values, int index) {
  volatile int cells[4];
  values[0] = cells[index];
}

KERNEL writeConstant(int *values, int index) {
  static const int table[4] = {1, 2, 3, 4};
  const int *volatile hidden = table;
  ((int *)hidden)[index] = values[0];
}

KERNEL readUnsetRegisters(unsigned *out) {
  __asm__("v_mov_b32 %0, v20" : "=v"(out[0]) : : "v20");
  __asm__("v_mov_b32 %0, s20" : "=v"(out[1]) : : "s20");
}

KERNEL readUndeclaredRegister(unsigned *out) {
  __asm__("v_mov_b32 %0, v200" : "=v"(*out));
}

KERNEL trap(unsigned *out) {
  __builtin_trap();
}

KERNEL spin(volatile unsigned *flag) {
  while (*flag != 0) {
  }
}
