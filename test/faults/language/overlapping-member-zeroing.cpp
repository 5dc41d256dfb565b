// Zeroing a [[no_unique_address]] member leaves the virtual base in its tail padding alone.
// Targets: aarch64-linux-musl
// Flags: -std=c++20 -O1
#include "check.h"

class Padded {
  int number;
  char letter;

public:
  bool isZero() const { return !number && !letter; }
};
struct Shared {
  char value = 9;
};
struct Whole : virtual Shared {
  [[no_unique_address]] Padded member;
  Whole() : member() {}
};

int main() {
  Whole whole;
  CHECK(whole.member.isZero() && whole.value == 9);
}
