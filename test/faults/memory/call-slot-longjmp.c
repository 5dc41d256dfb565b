// An assignment whose right side ends in longjmp leaves the variable as it was.
// Targets: main
// Flags: -O2
#include "check.h"
#include <setjmp.h>

typedef struct {
  long values[6];
} Settings;

static jmp_buf failure;

__attribute__((noinline)) static void mayFail(int fails) {
  if (fails)
    longjmp(failure, 1);
}

__attribute__((noinline)) Settings parse(int value) {
  Settings parsed = {{value, value, value, value, value, value}};
  mayFail(value < 0);
  parsed.values[5] = 9;
  return parsed;
}

__attribute__((noinline)) long first(const Settings *settings) {
  return settings->values[0];
}

int main(void) {
  Settings settings = parse(OPAQUE(1));
  if (!setjmp(failure))
    settings = parse(OPAQUE(-1));
  CHECK(first(&settings) == 1);
}
