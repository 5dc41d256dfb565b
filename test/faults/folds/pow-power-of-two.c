// pow with a constant base is as accurate as with any other, although 8 is a power of two.
// Targets: main
// Flags: -O2 -lm
#include "check.h"
#include <float.h>
#include <math.h>

#define CHECK_BASE(base, x)                                                                        \
  CHECK(fabs(pow(base, OPAQUE(x)) / pow(OPAQUE(base), OPAQUE(x)) - 1) <= 2 * DBL_EPSILON)

int main(void) {
  CHECK_BASE(8.0, 300.1);
  CHECK_BASE(0.125, 300.1);
  CHECK_BASE(1024.0, 100.1);
  CHECK_BASE(16.0, 200.1);
}
