// A lambda that is a template argument evaluates its consteval calls, and can then be run.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"

consteval int twice(int number) {
  return 2 * number;
}

template <auto function> int call() {
  return function();
}

// A lambda that hands its parameter to a consteval function becomes consteval itself.
static_assert([](int number) { return twice(number); }(4) == 8);

int main() {
  CHECK(call<[] { return twice(3); }>() == 6);
}
