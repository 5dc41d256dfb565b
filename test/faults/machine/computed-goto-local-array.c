// Addresses in a local array are used on both sides of a computed goto.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void keep(char *p) {
  __asm__("" : : "r"(p) : "memory");
}

__attribute__((noinline)) int run(int which) {
  static void *const labels[] = {&&store, &&pass};
  char buffer[64] = {0};
  char *middle = buffer + 16;
  keep(middle);
  goto *labels[which];
store:
  buffer[40] = 1;
  keep(NULL);
  return 1;
pass:
  keep(middle);
  return 2;
}

int main(void) {
  CHECK(run(OPAQUE(0)) == 1 && run(OPAQUE(1)) == 2);
}
