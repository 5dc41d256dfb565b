// Defaulted comparisons look at the members of anonymous structures.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"
#include <compare>

struct Record {
  int first;
  struct {
    int second;
    struct {
      int third[2];
    };
  };
  auto operator<=>(const Record &) const = default;
};

int main() {
  Record record{1, {2, {{3, 4}}}}, other = record;
  CHECK(record == other);
  other.third[1] = 5;
  CHECK(record != other && record < other);
  other.second = 0;
  CHECK(record > other);
}
