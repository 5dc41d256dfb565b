// A choice by the overflow of a - b stands when one of the choices computes b - a.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

#include <limits.h>

__attribute__((noinline)) unsigned pick(unsigned offset, int b, int a, unsigned otherwise) {
  int difference;
  return __builtin_sub_overflow(a, b, &difference) ? b + offset - a : otherwise;
}

int main(void) {
  CHECK(pick(100, 3, 5, 7) == 7);
  CHECK(pick(100, 3, INT_MIN, 7) == 0x80000067);
}
