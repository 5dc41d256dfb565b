// The overflow builtins know the width of a _BitInt in constant expressions too.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"

using Small = _BitInt(11);

struct Sum {
  Small value;
  bool overflowed;
};

constexpr Sum add(int left, int right) {
  Sum sum{};
  sum.overflowed = __builtin_add_overflow(left, right, &sum.value);
  return sum;
}

int main() {
  volatile int thousand = 1000;
  constexpr bool overflowed = add(1000, 24).overflowed, equal = add(-9, 2).value == Small(-7);
  CHECK(overflowed && add(thousand, 24).overflowed);
  CHECK(equal);
}
