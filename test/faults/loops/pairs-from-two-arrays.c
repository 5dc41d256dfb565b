// A loop can make pairs whose fields come from different arrays.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

typedef struct {
  double x, y;
} Point;

enum { count = 37 };

__attribute__((noinline)) void crossOver(Point *restrict first, Point *restrict second,
                                         const Point *mother, const Point *father, int n) {
  for (int i = 0; i < n; i++) {
    first[i].x = mother[i].x;
    first[i].y = father[i].y;
    second[i].x = father[i].x;
    second[i].y = mother[i].y;
  }
}

int main(void) {
  Point first[count], second[count], mother[count], father[count];
  for (int i = 0; i < count; i++) {
    mother[i] = (Point){i, 100 + i};
    father[i] = (Point){200 + i, 300 + i};
  }
  crossOver(first, second, mother, father, OPAQUE(+count));
  for (int i = 0; i < count; i++) {
    CHECK(first[i].x == i && first[i].y == 300 + i);
    CHECK(second[i].x == 200 + i && second[i].y == 100 + i);
  }
}
