// fmaf rounds once, also when the sum in double precision is halfway between two subnormal floats.
// Targets: main arm-linux-musleabi mips-linux-musl thumbv6m-none-eabi
// Flags: -O2 -fno-builtin -lm

#include "check.h"

#include <math.h>

int main(void) {
  // (1 + e)(1 - e) is a little less than 1, so the product is a little less than half a step.
  const float step = 0x1p-149f, a = 0x1.00001p-70f, b = 0x0.fffffp-80f;
  for (int steps = 0x7ffff1; steps > 0x4000; steps = steps / 2 | 1) {
    CHECK(fmaf(a, b, steps * step) == steps * step);
    CHECK(fmaf(-a, b, steps * step) == steps * step);
    CHECK(fmaf(a, b, -steps * step) == -steps * step);
  }
}
