// A handler rewrites the next instruction, and the dispatch that is copied into it sees that.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int run(unsigned *ip, unsigned bias, unsigned **patcher) {
  static void *const handlers[] = {&&stop, &&patch, &&add, &&fail};
  int sum = 0;
  unsigned *last = NULL;
  for (;;) {
    unsigned operand = ip[0];
    goto *handlers[ip[1]];
  patch:
    last = ip;
    ip[3] = (bias + operand) / 7;
    ip += 2;
    continue;
  add:
    sum += operand;
    ip += 2;
    continue;
  fail:
    return -operand;
  stop:
    *patcher = last;
    return sum;
  }
}

int main(void) {
  unsigned code[] = {7, 1, 5, 3, 0, 0}, *patcher;
  CHECK(run(code, OPAQUE(7), &patcher) == 5 && patcher == code);
}
