// A lambda that is called as a base class finds its captures, at compile time too.
// Targets: aarch64-linux-musl
// Flags: -std=c++23 -O1
#include "check.h"

template <class... Lambda> struct Overloads : Lambda... {
  using Lambda::operator()...;
  int first = 100, second = 200;
};

template <class... Lambda> Overloads(Lambda...) -> Overloads<Lambda...>;

constexpr int sum() {
  int copied = 1, shared = 20;
  Overloads both{[copied](this auto &&, int) { return copied; },
                 [copied, &shared](this auto, char) { return copied + shared; }};
  return both(0) + both('a');
}

int main() {
  static int early = sum();
  CHECK(early == 22);
  constexpr int required = sum();
  CHECK(required == 22);
}
