// An inner loop that turns out never to repeat gives the loop around it a new exit.
// Targets: main
// Flags: -O1
// Flags: -O2
#include "check.h"

int level, penalty;
short owed;

__attribute__((noinline)) int descend(void) {
  int state = 1;
idle:
  switch (state) {
  case 1:
    goto charge;
  default:
    goto idle;
  }
charge:
  penalty = 2;
step:
  owed = -penalty;
  level -= 1001;
  state = level;
  _Bool retry = owed >= 2;
  switch (state) {
  case 7:
    goto charge;
  case 6:
    goto idle;
  }
  penalty = 0;
  if (retry)
    goto step;
  return level;
}

int main(void) {
  level = OPAQUE(500);
  CHECK(descend() == -501);
}
