// In a template, the temporaries of a range last through the loop, and no others do.
// Targets: aarch64-linux-musl
// Flags: -O1 -std=c++23
#include "check.h"
#include "counted.h"

static int items[2];
static auto &guarded(const Counted & = Counted()) {
  return items;
}

struct Defaulted {
  int value = Counted().value;
};

template <class Type> void checkLoops() {
  for ([[maybe_unused]] int item : guarded(Counted()))
    CHECK(Counted::alive == 1);
  for ([[maybe_unused]] int item : guarded())
    CHECK(Counted::alive == 1);
  for ([[maybe_unused]] int item : guarded(Type()))
    CHECK(Counted::alive == 1);
  for (int start = Counted().value; int item : items)
    CHECK(Counted::alive == start + item);
  Type *pointers[1] = {};
  for (int start = Counted().value; Type *pointer : pointers)
    CHECK(Counted::alive == start && !pointer);
  for (int item : items) {
    Defaulted inBody{};
    CHECK(Counted::alive == inBody.value + item);
  }
  CHECK(Counted::alive == 0);
}

int main() {
  checkLoops<Counted>();
}
