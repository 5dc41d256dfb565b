// Where NaNs are ruled out, > and >= still differ for equal operands.
// Targets: mipsisa32r6el-linux-musl
// Flags: -O2 -ffinite-math-only
// Flags: -O0 -ffast-math
#include "check.h"

#define TEST(type)                                                                                 \
  __attribute__((noinline)) int type##Above(type a, type b) {                                      \
    return a > b;                                                                                  \
  }                                                                                                \
  __attribute__((noinline)) int type##AtLeast(type a, type b) {                                    \
    return a >= b;                                                                                 \
  }                                                                                                \
  static void type##Test(void) {                                                                   \
    for (int a = 0; a < 3; ++a) {                                                                  \
      CHECK(type##Above(OPAQUE(a), OPAQUE(1)) == (a > 1));                                         \
      CHECK(type##AtLeast(OPAQUE(a), OPAQUE(1)) == (a >= 1));                                      \
    }                                                                                              \
  }

TEST(float)
TEST(double)

int main(void) {
  floatTest();
  doubleTest();
}
