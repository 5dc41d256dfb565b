// A temporary that an inner aggregate keeps alive is destroyed once if a later initializer throws.
// Targets: aarch64-linux-musl
// Flags: -std=c++20 -O1
#include "check.h"

static int alive;

struct Counted {
  Counted(bool fails) {
    if (fails)
      throw 0;
    alive++;
  }
  ~Counted() { alive--; }
};
struct Holder {
  const Counted &held;
};
struct Outer {
  Holder inner;
  Counted later;
};

static void make(bool choice, bool failsFirst, bool failsSecond) {
  Holder array[] = {{false}, {failsFirst}};
  Outer outer{choice ? Holder{false} : array[0], failsSecond};
  CHECK(alive == 3 + choice);
}

int main() {
  for (int bits = 0; bits < 8; bits++) {
    try {
      make(bits & 1, bits & 2, bits & 4);
    } catch (int) {
    }
    CHECK(alive == 0);
  }
}
