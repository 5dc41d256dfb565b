// The IEEE minimum and maximum of doubles compile without 64-bit registers, and order the zeros.
// Targets: armv7-linux-musleabihf mipsel-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"
#include <math.h>

#define MINIMUM(x, y) __builtin_elementwise_minimum(OPAQUE(x), OPAQUE(y))
#define MAXIMUM(x, y) __builtin_elementwise_maximum(OPAQUE(x), OPAQUE(y))

int main(void) {
  CHECK(signbit(MINIMUM(0.0, -0.0)) && signbit(MINIMUM(-0.0, 0.0)));
  CHECK(!signbit(MAXIMUM(0.0, -0.0)) && !signbit(MAXIMUM(-0.0, 0.0)));
  CHECK(MINIMUM(0.0, -1e-300) == -1e-300 && MINIMUM(1e-300, 0.0) == 0);
  CHECK(isnan(MAXIMUM(1.0, (double)NAN)));
}
