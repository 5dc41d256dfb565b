// && and || give -1 for a true element of a vector, in a constant too.
// Targets: aarch64-linux-musl
// Flags: -O0
#include "check.h"

using Ints = int __attribute__((vector_size(8)));
using Floats = float __attribute__((vector_size(8)));

constexpr Ints both = Ints{2, 0} && Ints{3, 4};
constexpr Ints either = Floats{0.5, 0} || Floats{0, 0};

int main() {
  CHECK(both[0] == -1 && both[1] == 0);
  CHECK(either[0] == -1 && either[1] == 0);
}
