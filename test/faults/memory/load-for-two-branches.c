// Bytes that one branch reads are up to date, whatever type the other branch reads there.
// Targets: main
// Flags: -O2
#include "check.h"

int result;

__attribute__((noinline)) void inspect(void *cell, int *word, int fresh, int asBytes) {
  if (fresh) {
    *(_Bool *)cell = 1;
  } else {
    *word = 0x07070707;
    if (asBytes) {
      unsigned char byte = *(unsigned char *)cell;
      *word = byte * 3;
      return;
    }
  }
  _Bool flag = *(_Bool *)cell;
  *word = 0;
  result = flag;
}

int main(void) {
  int word = 0;
  inspect(&word, &word, OPAQUE(0), OPAQUE(1));
  CHECK(word == 21);
}
