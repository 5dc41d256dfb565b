// fmod of a NaN sets no errno, but it is still a NaN.
// Targets: main
// Flags: -O2 -fmath-errno -lm
#include "check.h"
#include <math.h>

__attribute__((noinline)) static int hasNoPhase(int ticks, double period) {
  if (period == 0)
    return 1;
  return __builtin_isnan(fmod(ticks, period));
}

__attribute__((noinline)) static int hasNoAngle(double turns) {
  return __builtin_isinf(turns) || __builtin_isnan(fmod(turns, 360));
}

int main(void) {
  CHECK(hasNoPhase(OPAQUE(7), OPAQUE(NAN)));
  CHECK(!hasNoPhase(OPAQUE(7), OPAQUE(2.0)));
  CHECK(hasNoAngle(OPAQUE(NAN)));
  CHECK(__builtin_isnan(fmod(NAN, 2)));
}
