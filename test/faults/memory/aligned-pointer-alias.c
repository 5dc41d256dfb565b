// A pointer that is rounded to an alignment is not at the offset that it had before.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) int down(char *byte) {
  *byte = 1;
  __builtin_align_down(byte, 8)[5] = 2;
  return *byte;
}

__attribute__((noinline)) int up(char *byte) {
  byte[3] = 1;
  *__builtin_align_up(byte, 8) = 2;
  return byte[3];
}

int main(void) {
  _Alignas(8) char bytes[16];
  CHECK(down(OPAQUE(bytes + 5)) == 2);
  CHECK(up(OPAQUE(bytes + 5)) == 2);
}
