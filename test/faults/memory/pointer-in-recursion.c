// Each level of a recursion reads the current value behind the pointer that it was passed.
// Targets: main
// Flags: -O3
#include "check.h"

int ticks = 1, fixed = 4;

__attribute__((noinline)) static int digits(const int *source, int depth) {
  int digit = *source;
  if (depth == 0)
    return digit;
  ticks++;
  return digits(source, depth - 1) * 10 + digit;
}

int main(void) {
  CHECK(digits(&ticks, OPAQUE(2)) == 321);
  CHECK(digits(&fixed, OPAQUE(2)) == 444);
}
