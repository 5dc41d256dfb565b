// An interpreter steps over an instruction before it jumps, and its handlers look back into it.
// Targets: main
// Flags: -O2
#include "check.h"

const unsigned char *marked;

__attribute__((noinline)) int run(const unsigned char *ip) {
  static void *const handlers[] = {&&mark, &&skip, &&add, &&stop};
  int sum = 0;
  for (;;) {
    const unsigned char *next = ip + 2;
    goto *handlers[*ip];
  mark:
    marked = ip + 1;
    ip = next;
    continue;
  skip:
    ip += 3;
    continue;
  add:
    sum += ip[1];
    ip = next;
    continue;
  stop:
    return sum;
  }
}

int main(void) {
  static const unsigned char code[] = {2, 5, 0, 9, 1, 0, 0, 2, 7, 3, 0};
  CHECK(run(code) == 12);
  CHECK(marked == code + 3);
}
