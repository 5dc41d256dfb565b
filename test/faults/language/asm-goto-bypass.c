// A variable is alive after asm goto has jumped past its declaration.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

[[gnu::noinline]] void set(int *place, int value) {
  *place = value;
  __asm__("" : : : "memory");
}

[[gnu::noinline]] int jump(void) {
  {
    __asm__ goto("b %l0" : : : : past);
    int skipped[8];
    set(skipped, 1);
    return 0;
  past:
    set(skipped, 2);
    {
      int other[8];
      set(other, 3);
    }
    return skipped[0];
  }
}

int main(void) {
  CHECK(jump() == 2);
}
