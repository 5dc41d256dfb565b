// The loads of a vector's lanes must not sink past a store in an earlier block than the last one's.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

typedef float Floats __attribute__((vector_size(16)));

__attribute__((noinline)) void gather(float *a, float *b, float *c, float *d, Floats *squares,
                                      int clear, int report) {
  Floats lanes;
  lanes[0] = *a;
  lanes[1] = *b;
  lanes[2] = *c;
  if (clear)
    *b = 0;
  lanes[3] = *d;
  *squares = lanes * lanes;
  // Without a block after it, the middle end would build the whole vector in the last one.
  if (report)
    puts("gathered");
}

int main(void) {
  float a = 1, b = 2, c = 3, d = 4;
  Floats squares;
  gather(&a, &b, &c, &d, &squares, OPAQUE(1), OPAQUE(0));
  CHECK(squares[0] == 1 && squares[1] == 4 && squares[2] == 9 && squares[3] == 16 && b == 0);
}
