// The value of a range designator is evaluated once, and given to the whole range.
// Targets: main
// Flags: -O1 -Wno-initializer-overrides
#include "check.h"

struct Entry {
  int bits : 5, : 3;
  double real;
  char name[4];
};

static int calls;
static int next(void) {
  return ++calls;
}
static struct Entry entry(void) {
  return (struct Entry){next(), 2, "abc"};
}

int main(void) {
  long numbers[6] = {[1 ... 4] = next(), [2] = 9};
  CHECK(calls == 1 && numbers[0] == 0 && numbers[1] == 1 && numbers[2] == 9);
  CHECK(numbers[4] == 1 && numbers[5] == 0);

  struct Entry braced[3] = {[0 ... 2] = {next(), 0.5, "ab"}, [0].real = 7};
  CHECK(calls == 2 && braced[2].bits == 2 && braced[0].real == 7 && braced[1].real == 0.5);
  CHECK(strcmp(braced[2].name, "ab") == 0);

  struct Entry whole[2][2] = {[0 ... 1][0 ... 1] = entry()};
  CHECK(calls == 3 && whole[1][1].bits == 3 && whole[1][0].name[2] == 'c');

  struct Entry members[3] = {[1 ... 2].real = next()};
  CHECK(calls == 4 && members[0].real == 0 && members[2].real == 4 && members[2].bits == 0);
}
