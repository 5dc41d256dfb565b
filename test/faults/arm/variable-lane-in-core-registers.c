// A store to a lane chosen at run time survives the vector's return in core registers.
// Targets: arm-linux-musleabi armeb-linux-musleabi
// Flags: -O2 -march=armv7-a -mfpu=neon -mfloat-abi=softfp
#include "check.h"

typedef int Ints __attribute__((vector_size(16)));

__attribute__((noinline)) Ints update(const Ints *old, int first, int second, int lane) {
  Ints values = *old;
  values[0] = first;
  values[1] = second;
  values[lane] = 77;
  return values;
}

int main(void) {
  Ints old = {5, 6, 7, 8}, updated = update(&old, 1, 2, OPAQUE(1));
  CHECK(updated[0] == 1 && updated[1] == 77 && updated[2] == 7);
}
