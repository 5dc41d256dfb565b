// An atomic pointer moves in whole elements, also if those are variable-length arrays.
// Targets: main
// Flags: -O2
#include "check.h"
#include <stdatomic.h>

int main(void) {
  int length = OPAQUE(3);
  short table[8][length][2];
  short (*_Atomic row)[length][2] = table;
  CHECK(atomic_fetch_add(&row, 5) == table && row == table + 5);
  CHECK(atomic_fetch_sub(&row, 2) == table + 5 && row == table + 3);
  CHECK((row += 4) == table + 7);

  double numbers[8];
  double *_Atomic next = numbers;
  CHECK((next += 6) == numbers + 6);
  CHECK((next -= OPAQUE(2u)) == numbers + 4);
  next += (signed char)-1;
  CHECK(next == numbers + 3);
}
