// In a constexpr initializer, a designator can override part of a member that was just copied.
// Targets: aarch64-linux-musl mips-linux-musl
// Flags: -std=c23 -Wno-initializer-overrides
#include "check.h"

struct Inner {
  int low : 4, : 2, high : 4;
  short array[20];
  union {
    struct {
      char first, second;
    } pair;
    int whole;
  };
};

struct Outer {
  struct Inner inner;
};

constexpr struct Inner source = {1, 2, {3, 4}, {{5, 6}}};
constexpr struct Outer parts = {
    .inner = source, .inner.high = -3, .inner.array[9] = 7, .inner.pair.second = 8};
constexpr struct Outer wholes = {.inner = source, .inner.array = {9}, .inner.whole = 10};

int main(void) {
  const volatile struct Inner *inner = &parts.inner;
  CHECK(inner->low == 1 && inner->high == -3 && inner->array[1] == 4 && inner->array[9] == 7);
  CHECK(inner->pair.first == 5 && inner->pair.second == 8);
  inner = &wholes.inner;
  CHECK(inner->high == 2 && inner->array[0] == 9 && inner->array[1] == 0 && inner->whole == 10);
}
