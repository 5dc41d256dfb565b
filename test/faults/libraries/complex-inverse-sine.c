// casin and its relatives are accurate far from the origin, and take the right side of a cut.
// Targets: main thumbv6m-none-eabi aarch64-none-elf
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <complex.h>
#include <math.h>

static int isNear(long double complex value, double real, double imaginary) {
  return fabsl(creall(value) - real) < 1e-5 && fabsl(cimagl(value) - imaginary) < 1e-5;
}

int main(void) {
  for (double x = 2; x < 1e30; x *= 1000) {
    CHECK(isNear(casin(CMPLX(0, x)), 0, asinh(x)) && isNear(casinf(CMPLXF(0, x)), 0, asinh(x)));
    CHECK(isNear(casinl(CMPLXL(0, x)), 0, asinh(x)));
    CHECK(isNear(casinh(CMPLX(x, 0)), asinh(x), 0) && isNear(casinh(CMPLX(-x, 0)), -asinh(x), 0));
    CHECK(isNear(cacos(CMPLX(x, 0.0)), 0, -acosh(x)) && isNear(cacos(CMPLX(x, -0.0)), 0, acosh(x)));
    CHECK(isNear(cacosf(CMPLXF(x, 0)), 0, -acosh(x)) && isNear(cacosl(CMPLXL(x, 0)), 0, -acosh(x)));
  }
}
