// A function that returns a structure also returns its address, as the ABI says.
// Targets: mipsel-linux-muslsf
// Flags: -O0
#include "check.h"

struct Triple {
  int a, b, c;
};

struct Triple count(int from) {
  return (struct Triple){from, from + 1, from + 2};
}

// The same function as the ABI sees it.
static struct Triple *(*volatile countInto)(struct Triple *, int) = (void *)count;

int main(void) {
  struct Triple result;
  CHECK(countInto(&result, 5) == &result && result.c == 7);
}
