// A lambda that is made at compile time evaluates its consteval calls, and can then be run.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"

consteval int twice(int number) {
  return 2 * number;
}

template <auto function> int call() {
  return function();
}

consteval auto makeLambda() {
  return [] { return twice(5); };
}

constexpr int callWithFour(int (*function)(int)) {
  return function(4);
}

// One that stays at compile time may hand its parameter to a consteval function.
static_assert(callWithFour([](int number) { return twice(number); }) == 8);

int main() {
  CHECK(call<[] { return twice(3); }>() == 6);
  CHECK(makeLambda()() == 10);
}
