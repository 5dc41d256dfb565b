#include "check.h"

#include <stdarg.h>

typedef struct {
  char tag;
  double weight;
  short count;
} Cargo;

typedef struct {
  char letters[3];
} Small;

// The odd word ahead of each wide value forces padding, in registers and then on the stack.
static void checkArguments(va_list arguments) {
  for (int round = 0; round < 2; ++round) {
    CHECK(va_arg(arguments, int) == -1);
    CHECK(va_arg(arguments, long long) == 0x1122334455667788);
    CHECK(va_arg(arguments, Small).letters[2] == 'c');
    CHECK(va_arg(arguments, double) == 2.5);
    CHECK(strcmp(va_arg(arguments, const char *), "text") == 0);
    CHECK(va_arg(arguments, long double) == 0.1L);
    Cargo cargo = va_arg(arguments, Cargo);
    CHECK(cargo.tag == 'x' && cargo.weight == 1e100 && cargo.count == -7);
  }
}

__attribute__((noinline)) static void receive(double named, ...) {
  va_list arguments, copy;
  va_start(arguments, named);
  va_copy(copy, arguments);
  CHECK(named == 0.5);
  checkArguments(arguments);
  checkArguments(copy);
  va_end(copy);
  va_end(arguments);
}

int main(void) {
  Cargo cargo = {'x', 1e100, -7};
  Small small = {{'a', 'b', 'c'}};
#define ARGUMENTS (signed char)-1, 0x1122334455667788, small, 2.5f, "text", 0.1L, cargo
  receive(0.5, ARGUMENTS, ARGUMENTS);
  CHECK_FORMAT("1 2.0 3 4.0 5 6.0", "%d %.1f %lld %.1Lf %d %.1f", 1, 2.0, 3LL, 4.0L, 5, 6.0);
}
