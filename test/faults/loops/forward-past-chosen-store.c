// A stored word is not reused by the next iteration if a store through one of two pointers may
// have replaced it.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void chain(unsigned *words, unsigned *marks, unsigned *spare,
                                     unsigned *restrict keys, long n) {
  for (long i = 0; i < n; i++) {
    words[i + 1] = words[i] + 1;
    unsigned *target;
    if (keys[i] & 1) {
      keys[i] /= 7;
      target = marks + i;
    } else {
      keys[i + 100] = keys[i] % 9;
      target = spare;
    }
    *target = 50;
  }
}

int main(void) {
  unsigned words[9] = {0}, spare, keys[108] = {[5] = 1};
  chain(words, words + 1, &spare, keys, OPAQUE(8));
  CHECK(words[8] == 52);
}
