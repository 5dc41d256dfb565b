// A restrict pointer that turns out to equal a global's address is still the way to that global.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

int counter;
volatile int events;

__attribute__((noinline)) int bump(int *restrict pointer) {
  *pointer = 1;
  if (pointer == &counter) {
    *pointer = 2;
    events++;
  }
  return *pointer;
}

int main(void) {
  CHECK(bump(OPAQUE(&counter)) == 2);
}
