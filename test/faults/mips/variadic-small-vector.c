// va_arg finds a vector that does not fill its slot.
// Targets: mips-linux-musl mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O2
#include "check.h"
#include <stdarg.h>

typedef char Bytes __attribute__((vector_size(2)));
typedef short Halves __attribute__((vector_size(4)));

__attribute__((noinline)) static void receive(int rounds, ...) {
  va_list list;
  va_start(list, rounds);
  while (rounds--) {
    Bytes bytes = va_arg(list, Bytes);
    Halves halves = va_arg(list, Halves);
    CHECK(bytes[0] == 1 && bytes[1] == 2 && halves[0] == 3 && halves[1] == 4);
  }
  va_end(list);
}

int main(void) {
  Bytes bytes = {1, 2};
  Halves halves = {3, 4};
  // The last ones are on the stack.
  receive(5, bytes, halves, bytes, halves, bytes, halves, bytes, halves, bytes, halves);
}
