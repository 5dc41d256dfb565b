// A comparison that R6 computes as the opposite of another still counts as 0 or 1.
// Targets: mipsisa32r6el-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int lessIfDifferent(double a, double b, int n) {
  return n - (a != b);
}

int main(void) {
  CHECK(lessIfDifferent(OPAQUE(1), OPAQUE(2), OPAQUE(10)) == 9);
  CHECK(lessIfDifferent(OPAQUE(2), OPAQUE(2), OPAQUE(10)) == 10);
}
