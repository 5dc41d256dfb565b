// A label still leads to the start of its code when that is split for a checked multiplication.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__int128 a, b, product;

__attribute__((noinline)) int run(const unsigned char *ip) {
  static void *const handlers[] = {&&multiply, &&scale, &&stop};
  int overflows = 0;
  goto *handlers[*ip++];
multiply:
  overflows += __builtin_mul_overflow(a, b, &product);
  goto *handlers[*ip++];
scale:
  a *= 2;
  goto *handlers[*ip++];
stop:
  return overflows;
}

int main(void) {
  static const unsigned char code[] = {1, 0, 1, 0, 2};
  a = 3, b = 7;
  CHECK(run(OPAQUE(&code[0])) == 0 && product == 84);
  a = 1, b = (__int128)1 << 125;
  CHECK(run(OPAQUE(&code[0])) == 1);
}
