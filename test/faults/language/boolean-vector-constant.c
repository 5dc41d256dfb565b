// A static vector of fewer than eight bools is laid out as stores lay it out.
// Targets: aarch64-linux-musl mips-linux-muslsf
// Flags: -O0
// Flags: -O2
#include "check.h"

typedef _Bool Flags __attribute__((ext_vector_type(3)));

Flags alone = {1, 1, 0};
struct {
  char before;
  Flags flags[2];
} nested = {1, {{0, 0, 1}, {1, 0, 0}}};

int main(void) {
  CHECK(alone[0] && alone[1] && !alone[2]);
  CHECK(!nested.flags[0][0] && nested.flags[0][2]);
  CHECK(nested.flags[1][0] && !nested.flags[1][2]);
}
