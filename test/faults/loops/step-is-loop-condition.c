// A counter that advances only while the loop goes on stays put in the last iteration.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int count_up(unsigned char top) {
  int total = 0;
  unsigned char level = 0;
  for (_Bool done = 0; !done;)
    if (level < top) {
      total++;
      level++;
    } else {
      done = 1;
    }
  return total;
}

__attribute__((noinline)) int descend(unsigned *trace, int floor) {
  unsigned char level = 255;
  long steps = 0;
  for (_Bool done = 0; !done;) {
    trace[steps++] = level;
    if (level > (floor & 255))
      level--;
    else
      done = 1;
  }
  return level;
}

int main(void) {
  static unsigned trace[256];
  for (int limit = 0; limit < 256; limit++) {
    CHECK(count_up(OPAQUE(limit)) == limit);
    CHECK(descend(trace, OPAQUE(limit)) == limit);
  }
}
