// A register that is borrowed to reach a far stack slot gets all 64 bits back.
// Targets: mips64el-linux-muslabin32
// Flags: -O2
#include "check.h"

#define FOUR(step, n) step(n##0) step(n##1) step(n##2) step(n##3)
#define SIXTEEN(step, n) FOUR(step, n##0) FOUR(step, n##1) FOUR(step, n##2) FOUR(step, n##3)
#define EACH(step) SIXTEEN(step, a) SIXTEEN(step, b) SIXTEEN(step, c)
#define LOAD(name) long long name = source;
#define STORE(name) before = name + source, after = name + source;
#define ADD(name) sum += name;

static volatile long long source = 1LL << 40;

// There are more values than registers, and one of the two variables is far from the stack pointer.
__attribute__((noinline)) static long long total(void) {
  volatile long long before, large[20000], after;
  asm volatile("" : : "r"(large));
  EACH(LOAD)
  EACH(STORE)
  volatile long long sum = 0;
  EACH(ADD)
  return sum;
}

int main(void) {
  CHECK(total() == 48 * source);
}
