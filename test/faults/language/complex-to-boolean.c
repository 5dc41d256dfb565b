// A complex value is true if either part is, and testing it does not disturb it.
// Targets: main
// Flags: -std=gnu23 -O1
#include "check.h"

int main(void) {
  enum : bool { No, Yes } answer = No;
  answer += OPAQUE(2i);
  CHECK(answer == Yes);

  _Complex int chosen = (_Complex int)(OPAQUE(1) < 2) ?: 5;
  CHECK(chosen == 1);
}
