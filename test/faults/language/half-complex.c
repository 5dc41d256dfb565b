// Arithmetic on _Complex _Float16, with and without excess precision.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O1
#include "check.h"

[[gnu::noinline]] static _Complex _Float16 make(void) {
  return OPAQUE(3 + 4i);
}

int main(void) {
  volatile _Float16 two = 2;
  CHECK(__real__ make() + two == 5);
  CHECK(__imag__ make() * two == 8);
  CHECK(make() * make() == -7 + 24i);
  CHECK(make() * two / make() == 2);
}
