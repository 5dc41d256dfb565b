// A cast to a union may read the object that it is assigned to.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

struct Point {
  int x, y;
};

union Value {
  struct Point point;
  double number;
};

int main(void) {
  union Value value = {{OPAQUE(1), 2}};
  value = (union Value)(struct Point){value.point.y, value.point.x};
  CHECK(value.point.x == 2 && value.point.y == 1);
}
