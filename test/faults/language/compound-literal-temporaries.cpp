// What a compound literal refers to lives as long as the variable that it initializes.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++17
// Flags: -O2 -std=c++23
#include "check.h"

#include <initializer_list>

static int alive;

struct Item {
  Item(int) { ++alive; }
  ~Item() { --alive; }
};

using List = std::initializer_list<Item>;

struct Holder {
  const Item &item;
};

int main() {
  for ([[maybe_unused]] const Item &item : (List){1, 2, 3})
    CHECK(alive == 3);
  {
    [[maybe_unused]] List list = (List){1, 2};
    CHECK(alive == 2);
    [[maybe_unused]] Holder holder = (Holder){1};
    CHECK(alive == 3);
  }
  (void)(List){1, 2};
  CHECK(alive == 0);
}
