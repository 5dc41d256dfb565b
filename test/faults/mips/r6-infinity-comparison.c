// A vector's comparison with infinity gives a mask of all ones, as any other does.
// Targets: mipsisa32r6el-linux-musl
// Flags: -O2
#include "check.h"

typedef float Floats __attribute__((vector_size(8)));
typedef int Ints __attribute__((vector_size(8)));

__attribute__((noinline)) void findInfinities(Ints *mask, const Floats *in) {
  *mask = *in == __builtin_inff();
}

int main(void) {
  Ints mask;
  Floats in = {OPAQUE(__builtin_inff()), OPAQUE(1.0f)};
  findInfinities(&mask, &in);
  CHECK(mask[0] == -1 && mask[1] == 0);
}
