// A designator that reaches into a member which was just copied changes only what it names.
// Targets: main
// Flags: -O1 -Wno-initializer-overrides
#include "check.h"

struct Inner {
  int low : 4, : 2, middle : 4, high : 4;
  int number;
  short array[40];
  union {
    struct {
      char first, second;
    } pair;
    int whole;
  };
};

struct Outer {
  struct Inner inner;
  int zeros[200];
};

int main(void) {
  struct Inner source = {1, 2, 3, OPAQUE(4), {5, 6, [39] = 7}, {{8, 9}}};

  struct Outer bits = {.inner = source, .inner.middle = -5};
  CHECK(bits.inner.low == 1 && bits.inner.middle == -5 && bits.inner.high == 3);

  struct Outer zero = {.inner = source, .inner.number = 0};
  CHECK(zero.inner.number == 0 && zero.inner.array[1] == 6);

  struct Outer element = {.inner = source, .inner.array[0] = 0};
  CHECK(element.inner.array[0] == 0 && element.inner.array[1] == 6);
  CHECK(element.inner.array[39] == 7);

  struct Outer member = {.inner = source, .inner.pair.second = 0};
  CHECK(member.inner.pair.first == 8 && member.inner.pair.second == 0);

  struct Outer braces = {.inner = source, .inner.array = {1}};
  CHECK(braces.inner.array[0] == 1 && braces.inner.array[39] == 0 && braces.inner.number == 4);
}
