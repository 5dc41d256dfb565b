// What a function assigns to a global register variable in $gp is there after it returns.
// Targets: mips-linux-musl mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O0 -static -fno-pic -mno-abicalls -mno-gpopt -Wl,--no-warnings
// Flags: -O2 -static -fPIC
#include "check.h"

register unsigned long variable __asm__("$28");

__attribute__((noinline)) static unsigned long exchange(unsigned long value) {
  unsigned long old = variable;
  variable = value;
  return old;
}

// Calls through pointers, so that nothing needs the GOT while $gp holds something else.
static unsigned long (*volatile pointer)(unsigned long) = exchange;

int main(void) {
  unsigned long (*call)(unsigned long) = pointer;
  unsigned long got = call(1234);
  CHECK(call(got) == 1234);
}
