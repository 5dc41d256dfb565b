// Stores that come before a call are made even if the call throws.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

__attribute__((noinline)) static void require(bool enough) {
  if (!enough)
    throw 0;
}

__attribute__((noinline)) void fill(int *__restrict numbers, int size) {
  numbers[0] = 1;
  numbers[1] = 2;
  require(size >= 4);
  numbers[2] = 3;
  numbers[3] = 4;
}

int main() {
  static int numbers[4];
  volatile int size = 2;
  try {
    fill(numbers, size);
  } catch (int) {
  }
  CHECK(numbers[0] == 1 && numbers[1] == 2 && numbers[2] == 0);
}
