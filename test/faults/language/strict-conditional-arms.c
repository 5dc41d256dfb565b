// The arm of ?: that is not chosen raises no exception.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"
#include <fenv.h>
#include <float.h>

#pragma STDC FENV_ACCESS ON

int main(void) {
  feclearexcept(FE_ALL_EXCEPT);
  volatile double chosen = OPAQUE(0) ? DBL_MAX * 2 : 1;
  CHECK(chosen == 1 && !fetestexcept(FE_OVERFLOW));
}
