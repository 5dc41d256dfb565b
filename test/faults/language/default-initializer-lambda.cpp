// A lambda in a default member initializer or default argument is destroyed, and so are the
// temporaries of its captures.
// Targets: aarch64-linux-musl
// Flags: -O1 -std=c++23
#include "check.h"
#include "counted.h"

struct Result {
  int value;
  template <class Function> Result(Function function) : value(function()) {}
};

template <class Number> struct Settings {
  Number base;
  Result owning{[held = Counted(2)] { return held.value; }};
  int borrowing = [this, copy = Counted(3).value] { return base + copy; }();
};

static int items[1];
static auto &range(Result = [held = Counted()] { return 0; }) {
  return items;
}

int main() {
  {
    Settings<int> settings{10};
    CHECK(Counted::alive == 0);
    CHECK(settings.owning.value == 2 && settings.borrowing == 13);
  }
  for ([[maybe_unused]] int item : range()) {
  }
  CHECK(Counted::alive == 0);
}
