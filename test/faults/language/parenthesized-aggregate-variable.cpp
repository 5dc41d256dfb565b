// In a template, a variable's parenthesized initializer can leave out members of any type.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"

struct Aggregate {
  int first;
  int array[3];
};

template <class> void make() {
  Aggregate aggregate(1);
  CHECK(aggregate.first == 1 && aggregate.array[2] == 0);
}

int main() {
  make<int>();
}
