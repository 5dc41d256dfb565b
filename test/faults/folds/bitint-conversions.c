// Integers of more than 64 bits divide, and convert to and from floating point, on every target.
// Targets: main mips-linux-musl mips64el-linux-muslabi64
// Flags: -O0 -Xclang -fexperimental-max-bitint-width=256
// Flags: -O2 -Xclang -fexperimental-max-bitint-width=256
#include "check.h"
#include <math.h>

#define CHECK_WIDTH(bits)                                                                          \
  do {                                                                                             \
    typedef _BitInt(bits) Signed;                                                                  \
    typedef unsigned _BitInt(bits) Unsigned;                                                       \
    volatile Signed negative = -((Signed)3 << (bits - 3));                                         \
    volatile Unsigned large = (Unsigned)3 << (bits - 2);                                           \
    volatile double expected = __builtin_ldexp(3, bits - 3);                                       \
    CHECK((double)negative == -expected);                                                          \
    CHECK((long double)negative == -expected);                                                     \
    CHECK((double)large == 2 * expected);                                                          \
    CHECK((long double)large == 2 * expected);                                                     \
    CHECK((float)negative == (float)-expected);                                                    \
    CHECK((float)large == (float)(2 * expected));                                                  \
    CHECK((Signed)(-expected) == negative);                                                        \
    CHECK((Unsigned)(2 * expected) == large);                                                      \
    CHECK(negative / OPAQUE(3) == -((Signed)1 << (bits - 3)));                                     \
    CHECK((large + 2) % OPAQUE(3u) == 2);                                                          \
  } while (0)

int main(void) {
  CHECK_WIDTH(65);
  CHECK_WIDTH(100);
  CHECK_WIDTH(128);
  CHECK_WIDTH(129);
  CHECK_WIDTH(256);
}
