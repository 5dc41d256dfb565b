// Allocated memory has the type of the last store to it.
// Targets: main
// Flags: -O2
#include "check.h"

#include <stdlib.h>

static void recycle(void *block) {
  *(long *)block = 0;
  *(short *)block = 1;
}

__attribute__((noinline)) int reread(short *counter, void *block) {
  *counter = 5;
  recycle(block);
  return *counter;
}

int main(void) {
  void *volatile block = malloc(sizeof(long));
  CHECK(reread(block, block) == 1);
}
