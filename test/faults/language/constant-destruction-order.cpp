// Destructors run in the same order at compile time as at run time.
// Targets: aarch64-linux-musl
// Flags: -std=c++20 -O1 -Wno-unused-value
#include "check.h"

struct Noted {
  int &order, digit;
  constexpr ~Noted() { order = order * 10 + digit; }
  constexpr Noted next() const { return {order, digit + 1}; }
  constexpr explicit operator bool() const { return order < 100; }
};

constexpr int nested() {
  int order = 0;
  Noted{order, 1}.next().next();
  return order;
}
constexpr int comma() {
  int order = 0;
  Noted{order, 1}, Noted{order, 2};
  return order;
}
constexpr int extended() {
  struct Holder {
    const Noted &temporary;
    Noted member;
  };
  int order = 0;
  {
    Holder holder{{order, 1}, {order, 2}};
  }
  return order;
}
constexpr int whileCondition() {
  int order = 0;
  while (Noted condition{order, 1}) {
  }
  return order;
}

struct Twice {
  int &order, done = 0;
  constexpr Twice begin() const { return *this; }
  constexpr int end() const { return 2; }
  constexpr bool operator==(int limit) const { return done == limit; }
  constexpr Noted operator*() const { return {order, 1}; }
  constexpr void operator++() { done++, order = order * 10 + 2; }
};
constexpr int rangeVariable() {
  int order = 0;
  for ([[maybe_unused]] Noted each : Twice{order}) {
  }
  return order;
}

template <int (*function)()> static bool gives(int expected) {
  constexpr int early = function();
  return early == expected && function() == expected;
}

int main() {
  CHECK(gives<nested>(321));
  CHECK(gives<comma>(21));
  CHECK(gives<extended>(21));
  CHECK(gives<whileCondition>(1111));
  CHECK(gives<rangeVariable>(1212));
}
