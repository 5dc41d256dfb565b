// Delegating to a defaulted constructor zeroes the base subobject and nothing else.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

struct Shared {
  int values[4];
};

struct Base : virtual Shared {
  int count;
  Base() = default;
  Base(int) : Base() {}
};

struct Derived : Base {
  Derived() : Shared{{1, 2, 3, 4}}, Base(0) {}
};

int main() {
  Derived derived;
  CHECK(derived.count == 0);
  CHECK(derived.values[0] == 1 && derived.values[3] == 4);
}
