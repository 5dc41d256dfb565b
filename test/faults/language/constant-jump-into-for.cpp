// At compile time too, a jump to a case label in a `for` does not run its init-statement.
// Targets: aarch64-linux-musl
// Flags: -std=c++20 -O1
#include "check.h"

constexpr int rounds(int entry) {
  int count = 0, i = 5;
  switch (entry) {
  case 0:
    for (i = 0; i < 7; i++) {
    case 1:
      count++;
    }
    break;
    for (int declared; declared < 3; declared++) {
      if (false) {
      case 2:
        declared = 0;
      }
      count += 10;
    }
    [[fallthrough]];
  case 3:
    count += 100;
  }
  return count;
}

int main() {
  constexpr int early[] = {rounds(0), rounds(1), rounds(3)};
  CHECK(early[0] == 7 && early[1] == 2 && early[2] == 100);
  static int declaring = rounds(2);
  CHECK(declaring == 130);
}
