// The overlap check of an inner loop must not rely on an outer limit that is never reached.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

volatile size_t lastRow, rowsPassed;

__attribute__((noinline)) void nextRows(int *to, const int *from, size_t limit, size_t width) {
  for (size_t row = 0; row < limit; row++) {
    size_t i = 0;
    do
      to[row * 64 + i] = from[row * 32 + i] + 1;
    while (++i < width);
    if (row == lastRow)
      break;
    rowsPassed = row;
  }
}

int main(void) {
  int cells[33] = {0};
  nextRows(cells + 1, cells, OPAQUE((size_t)-1), OPAQUE(32));
  for (volatile int i = 0; i <= 32; i++)
    CHECK(cells[i] == i);
}
