// The stores of an optnone function count wherever it stands in a recursive cycle.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

int mark;
void markFirst(int depth), markSecond(int depth), relaySecond(int depth);

__attribute__((noinline)) void relayFirst(int depth) {
  if (depth)
    markFirst(depth - 1);
}
__attribute__((optnone)) void markFirst(int depth) {
  mark = 1;
  if (depth)
    relayFirst(depth - 1);
}
__attribute__((optnone)) void markSecond(int depth) {
  mark = 2;
  if (depth)
    relaySecond(depth - 1);
}
__attribute__((noinline)) void relaySecond(int depth) {
  if (depth)
    markSecond(depth - 1);
}

int main(void) {
  int depth = OPAQUE(1);
  mark = 0;
  relayFirst(depth);
  int first = mark;
  mark = 0;
  relaySecond(depth);
  CHECK(mark == 2 && first == 1);
}
