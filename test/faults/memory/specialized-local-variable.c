// A large recursive function that gets one variable twice reads what it has written.
// Targets: aarch64-linux-musl
// Flags: -O2 -flto
#include "check.h"

#define TIMES8(x) x x x x x x x x

volatile int sink;

__attribute__((noinline)) int update(const int *in, int *out, int depth) {
  if (depth) {
    unsigned seed = depth;
    TIMES8(TIMES8(TIMES8(seed = seed * seed + 3;)))
    sink = seed;
    return update(in, out, depth - 1) ^ update(in, out, depth / 2);
  }
  *out = 7;
  return *in;
}

// A parameter has no lifetime markers, which would hide the fault.
int main(int value, char **arguments) {
  value = 5;
  CHECK(update(&value, &value, sink) == 7);
}
