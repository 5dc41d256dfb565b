// Integer registers hold floating-point operands of inline assembly, and global register variables.
// Targets: mips-linux-musl mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O0
// Flags: -O2
#include "check.h"

register char *stack_pointer __asm__("$sp");
static volatile float single = 1.5f;
static volatile double twice = -2.25;

int main(void) {
  unsigned bits;
  __asm__("move %0, %1" : "=r"(bits) : "r"(single));
  CHECK(bits == 0x3fc00000);
  float back;
  __asm__("move %0, %1" : "=r"(back) : "r"(bits));
  CHECK(back == 1.5f);

  double kept = twice;
  __asm__("" : "+r"(kept));
  CHECK(kept == -2.25);

  CHECK((unsigned long)__builtin_frame_address(0) - (unsigned long)stack_pointer < 4096);
}
