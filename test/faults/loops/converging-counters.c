// A falling limit that wraps below zero does not meet the rising counter there.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int stepsUntilMeeting(int left, int right) {
  int steps = 0;
  while ((unsigned)left < (unsigned)right && steps < 50) {
    steps++;
    left++;
    right -= 7;
  }
  return steps;
}

int main(void) {
  CHECK(stepsUntilMeeting(OPAQUE(0), OPAQUE(16)) == 2);
  CHECK(stepsUntilMeeting(OPAQUE(0), OPAQUE(10)) == 50);
}
