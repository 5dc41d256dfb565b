// A search for a bit that is not there goes on until something else ends it.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

#include <stdlib.h>

__attribute__((noinline)) void watchdog(unsigned round) {
  if (round == 100)
    exit(0);
}

__attribute__((noinline)) unsigned distance_to_flag(unsigned bits) {
  unsigned distance = 0, flag;
  do {
    watchdog(distance++);
    flag = bits >> 31;
    bits <<= 1;
  } while (!flag);
  return distance;
}

int main(void) {
  distance_to_flag(OPAQUE(0));
  CHECK(!"the loop ended");
}
