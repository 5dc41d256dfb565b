#include "dialect.h"

static int twice(int value) {
  return 2 * value;
}
static int square(int value) {
  return value * value;
}
static int hundred = 100, thousand = 1000;

// Addresses in writable data are known only once the code object is loaded, so each needs a dynamic
// relocation.
__attribute__((used)) int (*functions[2])(int) = {twice, square};
__attribute__((used)) int *addends[2] = {&hundred, &thousand};
__attribute__((used)) int startsAtZero;

KERNEL dispatch(int *values) {
  unsigned i = GLOBAL_ID(x);
  values[i] = functions[i % 2](values[i]) + *addends[i / 2 % 2] + startsAtZero;
}
