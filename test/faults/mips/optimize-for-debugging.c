// -Og keeps variables alive to the end of their function, with markers that are no instructions.
// Targets: mipsel-linux-muslsf mips64-linux-muslabi64
// Flags: -Og
#include "check.h"

__attribute__((noinline)) int area(int width, int height, int unused) {
  int product = width * height;
  return product;
}

int main(void) {
  CHECK(area(OPAQUE(6), OPAQUE(7), 0) == 42);
}
