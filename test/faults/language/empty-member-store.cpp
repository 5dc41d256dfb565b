// Initializing an empty subobject leaves the data at its address alone.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O0 -std=c++20
// Flags: -O2 -std=c++20
#include "check.h"

struct Empty {};
consteval Empty makeEmpty() {
  return {};
}

static volatile int allOnes = -1;

struct Data {
  int bits = allOnes;
};

struct FromImmediate : Data {
  [[no_unique_address]] Empty empty = makeEmpty();
};

struct FromBitCast : Data {
  [[no_unique_address]] Empty empty = __builtin_bit_cast(Empty, 'x');
};

struct AsBase : Data, Empty {
  AsBase() : Empty(__builtin_bit_cast(Empty, 'x')) {}
};

int main() {
  CHECK(FromImmediate().bits == -1);
  CHECK(FromBitCast().bits == -1);
  CHECK(AsBase().bits == -1);
}
