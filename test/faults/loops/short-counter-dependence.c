// A loop may cover more bytes than its counter's type can count.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

int cells[20000];

__attribute__((noinline)) void byteCounter(int *cell) {
  unsigned char left = 129;
  do {
    cell[3] = cell[0] + 1;
    cell++;
  } while (--left);
}

__attribute__((noinline)) void shortCounter(int *cell) {
  unsigned short left = 16385;
  do {
    cell[3] = cell[0] + 1;
    cell++;
  } while (--left);
}

int main(void) {
  byteCounter(cells);
  CHECK(cells[129] == 43);
  shortCounter(cells);
  CHECK(cells[15000] == 5000);
}
