// Every temporary in the range of a for loop lives until the loop ends, but not those in a lambda's
// body.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++23
// Flags: -O2 -std=c++23
#include "check.h"

static int alive;

struct Row {
  int cells[2] = {4, 5};
  Row() { ++alive; }
  ~Row() { --alive; }
  const Row *address() const { return this; }
};

static const Row *byDefault(const Row &row = Row()) {
  return &row;
}

int main() {
  for (int cell : [row = Row().address()]() -> auto & { return row->cells; }())
    CHECK(alive == 1 && cell >= 4);
  for (int cell : [row = byDefault()]() -> auto & {
         [other = Row().address()] {}();
         return row->cells;
       }())
    CHECK(alive == 1 && cell >= 4);
  CHECK(alive == 0);
}
