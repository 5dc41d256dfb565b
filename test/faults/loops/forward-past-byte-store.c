// A stored word is not reused by the next iteration if one of its bytes changes in between.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void chain(unsigned *words, int n) {
  for (int i = 0; i < n; i++) {
    ((unsigned char *)&words[i])[1] = 0;
    words[i + 1] = words[i] + 0x101;
  }
}

int main(void) {
  unsigned words[9] = {0};
  chain(words, OPAQUE(8));
  CHECK(words[8] == 0x108);
}
