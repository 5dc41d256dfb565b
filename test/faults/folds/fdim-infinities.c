// fdim of constants is zero unless the first is greater, even where their difference is a NaN.
// Targets: main
// Flags: -O2 -fno-math-errno -lm
#include "check.h"
#include <math.h>

static int isPlusZero(double x) {
  return x == 0 && !signbit(x);
}

int main(void) {
  CHECK(isPlusZero(fdimf(-INFINITY, -INFINITY)));
  CHECK(isPlusZero(fdiml(INFINITY, INFINITY)));
  CHECK(isPlusZero(fdim(-0.0, 0.0)));
  CHECK(fdim(INFINITY, -INFINITY) == INFINITY);
  CHECK(fdim(5, 1.5) == 3.5);
  CHECK(isnan(fdim(NAN, 1)) && isnan(fdim(1, NAN)));
}
