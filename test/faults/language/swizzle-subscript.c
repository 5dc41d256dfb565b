// A subscript of a swizzle follows the swizzle's order.
// Targets: aarch64-linux-musl
// Flags: -O0
#include "check.h"

typedef int Four __attribute__((ext_vector_type(4)));

int main(void) {
  Four vector = {10, 11, 12, OPAQUE(13)};
  CHECK(vector.yx[1] == 10);
  CHECK(vector.even[OPAQUE(1)] == 12);
  CHECK(vector.hi[OPAQUE(1)] == 13);
  vector.zwx[OPAQUE(2)] = 0;
  CHECK(vector.x == 0);
}
