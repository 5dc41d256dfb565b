// What follows a recursive call sees the call's effects, and does not run if the call never
// returns.
// Targets: main
// Flags: -O2
#include "check.h"

char text[] = "abcdefgh";

__attribute__((noinline)) size_t lengths(int depth) {
  if (depth == 0) {
    text[3] = 0;
    return 0;
  }
  size_t deeper = lengths(depth - 1);
  return deeper + strlen(text);
}

// MIPS traps on a division by zero.
__attribute__((noinline)) int quotients(int divisor) {
  if (divisor == -2)
    exit(0);
  if (divisor == 100)
    return 0;
  int deeper = quotients(divisor - 1);
  return deeper + 60 / divisor;
}

int main(void) {
  CHECK(lengths(OPAQUE(2)) == 6);
  return quotients(OPAQUE(2)) | 1;
}
