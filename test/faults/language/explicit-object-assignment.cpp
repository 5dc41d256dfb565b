// A defaulted assignment operator can have an explicit object parameter.
// Targets: aarch64-linux-musl
// Flags: -std=c++23 -O1
#include "check.h"

struct Pair {
  int first, second;
  constexpr Pair &operator=(this Pair &, const Pair &) = default;
};

constexpr int assigned(int value) {
  Pair to{1, 2}, from{value, 4};
  to = from;
  return to.first * 10 + to.second;
}

int main() {
  constexpr int early = assigned(3);
  volatile int five = 5;
  CHECK(early == 34 && assigned(five) == 54);
}
