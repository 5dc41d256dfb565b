// va_arg reads complex arguments as they were passed, from registers and from the stack.
// Targets: mips64-linux-muslabi64 mips64el-linux-muslabin32 mips-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"
#include <complex.h>
#include <stdarg.h>

__attribute__((noinline)) static void receive(float complex named, ...) {
  va_list list;
  va_start(list, named);
  CHECK(named == CMPLXF(-1, -2));
  for (int round = 0; round < 2; round++) {
    CHECK(va_arg(list, float complex) == CMPLXF(1, 2));
    CHECK(va_arg(list, long double complex) == CMPLXL(3, 4));
    CHECK(va_arg(list, double complex) == CMPLX(5, 6));
    CHECK(va_arg(list, int) == round);
  }
  va_end(list);
}

int main(void) {
  receive(CMPLXF(-1, -2), CMPLXF(1, 2), CMPLXL(3, 4), CMPLX(5, 6), 0, CMPLXF(1, 2), CMPLXL(3, 4),
          CMPLX(5, 6), 1);
}
