// A conditional that picks the greater or lesser value keeps its own choice between 0.0 and -0.0.
// Targets: aarch64-linux-musl
// Flags: -O2
// Targets: armv7-linux-musleabihf
// Flags: -O2 -march=armv8-a -mfpu=neon-fp-armv8
// Targets: mipsel-linux-musl
// Flags: -O2
#include "check.h"
#include <math.h>

#define CHOICE(name, expression)                                                                   \
  __attribute__((noinline)) static float name(float x) {                                           \
    return expression;                                                                             \
  }

CHOICE(negativePart, x < 0 ? x : 0)
CHOICE(positivePart, x > 0 ? x : 0)
CHOICE(notBelowMinusZero, x > -0.0f ? x : -0.0f)
CHOICE(notAboveMinusZero, x < -0.0f ? x : -0.0f)

__attribute__((noinline)) static float notBelowZero(float x) {
  if (isnan(x))
    return 1;
  return !(x >= 0) ? 0 : x;
}

int main(void) {
  CHECK(!signbit(negativePart(OPAQUE(-0.0f))));
  CHECK(!signbit(positivePart(OPAQUE(-0.0f))));
  CHECK(signbit(notBelowMinusZero(OPAQUE(0.0f))));
  CHECK(signbit(notAboveMinusZero(OPAQUE(0.0f))));
  CHECK(signbit(notBelowZero(OPAQUE(-0.0f))));
  CHECK(negativePart(OPAQUE(-2.0f)) == -2 && negativePart(OPAQUE(NAN)) == 0);
}
