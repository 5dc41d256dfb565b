// Negating a multiply-add that cancels gives -0.
// Targets: aarch64-linux-musl
// Flags: -O2
// Targets: armv7-linux-musleabihf
// Flags: -O2 -mfpu=vfpv4
#include "check.h"

#include <math.h>

int main(void) {
  const double two = OPAQUE(2.0), four = OPAQUE(4.0);
  const float three = OPAQUE(3.0f), nine = OPAQUE(9.0f);
  volatile double wide = -fma(two, two, OPAQUE(-4.0));
  CHECK(wide == 0 && signbit(wide));
  wide = -(four - two * two);
  CHECK(wide == 0 && signbit(wide));
  volatile float narrow = -fmaf(three, three, OPAQUE(-9.0f));
  CHECK(narrow == 0 && signbit(narrow));
  narrow = -fmaf(-three, three, nine);
  CHECK(narrow == 0 && signbit(narrow));
}
