// Two comparisons with neighbouring constants may share one instruction, unless a third selection
// reads the flags of the one that would change.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void withEquality(int x, int *out, int a, int b) {
  out[0] = x > 9 ? a : 1;
  out[1] = x == 9 ? a : b;
  out[2] = x > 10 ? b : 1;
}

__attribute__((noinline)) void withSameTest(long x, long *out, long a, long b) {
  out[0] = x > 9 ? a : b + 1;
  out[1] = x > 9 ? b : a;
  out[2] = x > 10 ? b : a + 1;
}

int main(void) {
  static const int equality[][3] = {{1, 30, 1}, {1, 20, 1}, {20, 30, 1}, {20, 30, 30}};
  static const long sameTest[][3] = {{31, 20, 21}, {31, 20, 21}, {20, 30, 21}, {20, 30, 30}};
  for (int i = 0; i < 4; i++) {
    int narrow[3];
    long wide[3];
    withEquality(OPAQUE(8 + i), narrow, OPAQUE(20), OPAQUE(30));
    withSameTest(OPAQUE(8 + i), wide, OPAQUE(20), OPAQUE(30));
    CHECK(memcmp(narrow, equality[i], sizeof narrow) == 0);
    CHECK(memcmp(wide, sameTest[i], sizeof wide) == 0);
  }
}
