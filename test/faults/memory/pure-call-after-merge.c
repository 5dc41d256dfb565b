// A string that one branch shortens is measured again after the branches meet.
// Targets: main
// Flags: -O2
#include "check.h"
#include <string.h>

size_t before;

__attribute__((noinline)) size_t width(char *name, char *fallback, int abbreviate) {
  char *shown;
  if (abbreviate) {
    before = strlen(name) * 7;
    name[1] = 0;
    shown = name;
  } else {
    if (strlen(fallback) * 7 == 21)
      return 0;
    shown = fallback;
  }
  return strlen(shown) * 7;
}

int main(void) {
  char name[] = "hello";
  CHECK(width(name, name + 1, OPAQUE(1)) == 7 && before == 35);
}
