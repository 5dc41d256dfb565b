// A variable that is initialized from `T{...}` keeps the temporaries that T's references bind to.
// Targets: aarch64-linux-musl
// Flags: -std=c++20 -O1 -Wno-dangling
#include "check.h"

#include <initializer_list>

static int alive;

struct Counted {
  int value;
  Counted(int value) : value(value) { alive++; }
  ~Counted() { value = -1, alive--; }
};
struct Holder {
  const Counted &held;
};
struct Outer {
  Holder inner;
  std::initializer_list<Counted> list;
};
struct Number {
  const int &value;
};

static volatile int seven = 7;
static auto global = Number{int(seven)};
constexpr auto constant = Number{8};
static_assert(constant.value == 8);

template <class T> static void inTemplate() {
  auto copied = T{1};
  CHECK(alive == 1 && copied.held.value == 1);
}

int main() {
  {
    auto copied = Holder{1};
    Holder braced{Holder{2}};
    Holder comma = ((void)0, Holder{3});
    CHECK(alive == 3 && copied.held.value + braced.held.value + comma.held.value == 6);
  }
  {
    Outer member{Holder{1}, {}};
    auto whole = Outer{{2}, {3, 4}};
    auto [bound] = Holder{5};
    CHECK(alive == 5 && whole.list.begin()[1].value == 4 && bound.value == 5);
  }
  inTemplate<Holder>();
  CHECK(alive == 0 && global.value == 7);

  // Parentheses extend nothing.
  [[maybe_unused]] auto parenthesized = Holder(1);
  CHECK(alive == 0);
}
