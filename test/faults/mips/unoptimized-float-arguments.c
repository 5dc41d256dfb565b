// The quick instruction selector of -O0 puts arguments where o32 has them.
// Targets: mips-linux-musl
// Flags: -O0
// Targets: mipsel-linux-musl
// Flags: -O0 -march=mips32r5 -mfp64
#include "check.h"

static int afterPadding(float a, double b, int c) {
  return a + b + c;
}
static double difference(double a, double b) {
  return a - b;
}

int main(void) {
  CHECK(afterPadding(1, 20, 300) == 321);
  double a = 5, b = 3;
  CHECK(difference(a + b, a * b) == -7);
}
