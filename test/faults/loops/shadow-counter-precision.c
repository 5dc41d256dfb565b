// A 64-bit counter converts to a long double without loss.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

static const unsigned long first = (1UL << 60) + 1, step = (1UL << 55) + 1;

__attribute__((noinline)) void record(long double value, int index) {
  CHECK(value == OPAQUE(first + index * step));
}

int main(void) {
  unsigned long value = first;
#pragma clang loop unroll(disable)
  for (int i = 0; i < 100; i++, value += step)
    record(value, i);
}
