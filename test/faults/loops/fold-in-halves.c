// Folding a vector in halves is a reduction only with one operation that sees each lane once.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

typedef unsigned Four __attribute__((ext_vector_type(4)));
typedef unsigned short Seven __attribute__((ext_vector_type(7)));

__attribute__((noinline)) unsigned sumOfMinima(const Four *lanes) {
  Four v = *lanes;
  v = __builtin_elementwise_min(v, __builtin_shufflevector(v, v, 2, 3, -1, -1));
  v += __builtin_shufflevector(v, v, 1, -1, -1, -1);
  return v[0];
}

__attribute__((noinline)) unsigned sumWithMiddleTwice(const Seven *lanes) {
  Seven v = *lanes;
  v += __builtin_shufflevector(v, v, 3, 4, 5, 6, -1, -1, -1);
  v += __builtin_shufflevector(v, v, 2, 3, -1, -1, -1, -1, -1);
  v += __builtin_shufflevector(v, v, 1, -1, -1, -1, -1, -1, -1);
  return v[0];
}

int main(void) {
  CHECK(sumOfMinima(&(Four){1, 20, 3, 10}) == 11);
  CHECK(sumWithMiddleTwice(&(Seven){1, 1, 1, 100, 1, 1, 1}) == 206);
}
