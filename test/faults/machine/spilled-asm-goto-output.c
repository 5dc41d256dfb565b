// The output of an asm goto reaches its label even if it has to live on the stack.
// Targets: main
// Flags: -O0
// Flags: -O2
#include "check.h"

#if defined __aarch64__
#define SET_AND_JUMP_IF "mov %w0, #42; cbnz %w1, %l2"
#define REGISTERS                                                                                  \
  "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14",   \
      "x15", "x16", "x17", "x18", "x19", "x20", "x21", "x22", "x23", "x24", "x25"
#elif defined __arm__
#define SET_AND_JUMP_IF "mov %0, #42; cmp %1, #0; bne %l2"
#define REGISTERS "r0", "r1", "r2", "r3", "r4", "r5", "r6", "r8", "r9", "r10"
#else
#define SET_AND_JUMP_IF "li %0, 42; bnez %1, %l2"
#define REGISTERS                                                                                  \
  "$2", "$3", "$4", "$5", "$6", "$7", "$8", "$9", "$10", "$11", "$12", "$13", "$14", "$15", "$16", \
      "$17", "$18", "$19", "$20", "$21"
#endif

volatile int inputs[6] = {1, 2, 3, 4, 5, 6}, sink;

__attribute__((noinline)) int run(int steps, int jump) {
  int output = 0;
  int a = inputs[0], b = inputs[1], c = inputs[2], d = inputs[3], e = inputs[4], f = inputs[5];
  for (int i = 0; i < steps; i++) {
    __asm__ volatile("" : : : REGISTERS);
    sink = a, sink = b, sink = c, sink = d, sink = e, sink = f;
    if (inputs[i] != 2)
      continue;
    __asm__ volatile goto(SET_AND_JUMP_IF : "=&r"(output) : "r"(jump) : "cc" : next);
    sink = 0;
  next:;
  }
  return output;
}

int main(void) {
  CHECK(run(OPAQUE(3), OPAQUE(0)) == 42);
  CHECK(run(OPAQUE(3), OPAQUE(1)) == 42);
}
