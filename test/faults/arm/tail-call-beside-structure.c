// A call through a pointer compiles when a structure fills every argument register.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mbranch-protection=pac-ret
#include "check.h"

typedef struct {
  long long words[10];
} Large;

static int sum(Large large, int extra) {
  return large.words[0] + large.words[9] + extra;
}

__attribute__((noinline)) int forward(int extra, int (*callee)(Large, int), Large large) {
  return callee(large, extra);
}

int (*volatile chosen)(Large, int) = sum;

int main(void) {
  CHECK(forward(100, chosen, (Large){{1, [9] = 20}}) == 121);
}
