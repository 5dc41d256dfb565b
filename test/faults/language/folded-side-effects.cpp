// An expression whose value is a constant keeps its side effects.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++20
#include "check.h"

struct Guard {
  int *releases;
  constexpr ~Guard() { ++*releases; }
  constexpr bool isHeld() const { return true; }
};

static int count;
static long hint() {
  return ++count;
}

int main() {
  volatile int result = Guard{&count}.isHeld() ? 1 : 2;
  CHECK(count == 1);
  result = Guard{&count}.isHeld() && result;
  CHECK(count == 2);
  if (__builtin_expect(0, hint()))
    result = 0;
  CHECK(count == 3);
}
