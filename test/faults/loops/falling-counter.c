// A counter may fall across nearly all of its type, in steps that are not a power of two.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

volatile int seen;

__attribute__((noinline)) int testFirst(int from, int to) {
  int steps = 0;
  for (int level = from; seen = level, level > to; level -= 1000000000)
    steps++;
  return steps;
}

__attribute__((noinline)) int lastLevel(int level, int to) {
  while (seen++, level > to)
    level -= 700000000;
  return level;
}

__attribute__((noinline)) int fixedBounds(void) {
  int steps = 0;
  for (int level = 2100000000; level > -2100000000; level -= 100000000)
    seen = ++steps;
  return steps;
}

__attribute__((noinline)) int testLast(int level, int to) {
  int steps = 0, before;
  do {
    before = level;
    steps++;
    if (before > to)
      level -= 1000000000;
  } while (before > to);
  return steps;
}

int main(void) {
  CHECK(testFirst(OPAQUE(2000000000), OPAQUE(-2000000000)) == 4);
  CHECK(lastLevel(OPAQUE(2100000000), OPAQUE(-2100000000)) == -2100000000);
  CHECK(fixedBounds() == 42);
  CHECK(testLast(OPAQUE(2000000000), OPAQUE(-2000000000)) == 5);
}
