// Bit-fields take the same static initializers as other members.
// Targets: aarch64-linux-musl mips-linux-musl
// Flags: -w
#include "check.h"

struct Flags {
  int first : 4, second : 4;
};

struct {
  struct {
    struct Flags flags;
    int number;
  } inner;
} revisited = {{.number = 1}, .inner.flags.second = 2};

struct Flags shifted = {-1 << 1};

int main(void) {
  CHECK(revisited.inner.flags.first == 0 && revisited.inner.flags.second == 2);
  CHECK(revisited.inner.number == 1);
  CHECK(shifted.first == -2);
}
