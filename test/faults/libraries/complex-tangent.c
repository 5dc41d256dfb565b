// The complex tangents and their inverses are right on the cuts and far from the origin.
// Targets: thumbv6m-none-eabi aarch64-none-elf mips-none-elf aarch64-linux-gnu
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <complex.h>
#include <math.h>

static int isNear(long double complex value, double real, double imaginary) {
  return fabsl(creall(value) - real) < 1e-6 && fabsl(cimagl(value) - imaginary) < 1e-6;
}

#define CHECK_ALL(function, z, real, imaginary)                                                    \
  CHECK(isNear(function##f(z), real, imaginary) && isNear(function(z), real, imaginary) &&         \
        isNear(function##l(z), real, imaginary))

int main(void) {
  const double right = atan2(1, 0);
  CHECK_ALL(catanh, 2, log(3) / 2, right);
  CHECK_ALL(catan, 1, right / 2, 0);
  CHECK_ALL(catan, -1e30, -right, 0);
  CHECK_ALL(ctanh, -10000 + I, -1, 0);
  CHECK_ALL(ctan, 1 + 10000 * I, 0, 1);
  CHECK_ALL(ctan, catan(0.5 - 2 * I), 0.5, -2);
}
