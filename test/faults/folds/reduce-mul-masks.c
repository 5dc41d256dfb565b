// The product of an odd number of true lanes, each -1, is -1.
// Targets: main
// Flags: -O2
#include "check.h"

typedef int Three __attribute__((ext_vector_type(3)));
typedef int Four __attribute__((ext_vector_type(4)));

__attribute__((noinline)) static int ofThree(int a, int b, int c) {
  return __builtin_reduce_mul((Three){a, b, c} > 0);
}

__attribute__((noinline)) static int ofFour(int a, int b, int c) {
  return __builtin_reduce_mul((Four){a, b, c, a + b} > 0);
}

int main(void) {
  CHECK(ofThree(OPAQUE(1), OPAQUE(2), OPAQUE(3)) == -1);
  CHECK(ofThree(OPAQUE(1), OPAQUE(0), OPAQUE(3)) == 0);
  CHECK(ofFour(OPAQUE(1), OPAQUE(2), OPAQUE(3)) == 1);
}
