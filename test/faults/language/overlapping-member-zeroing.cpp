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

struct Empty {};
struct WithVirtualBase : virtual Empty {
  int Shared::*pointer;
  char letter;
};
struct Outer : virtual Shared {
  [[no_unique_address]] WithVirtualBase member;
  Outer() : member() {}
};

int main() {
  Outer outer;
  CHECK(!outer.member.pointer && !outer.member.letter && outer.value == 9);
  Whole whole;
  CHECK(whole.member.isZero() && whole.value == 9);
}
