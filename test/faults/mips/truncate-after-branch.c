// A cast to int drops the upper half of a value of which an earlier block knew some sign bits.
// Targets: mips64el-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O2
#include "check.h"

static volatile long long seen;

__attribute__((noinline)) int lowHalfIs(long long fixedPoint, int expected, int wanted) {
  long long whole = fixedPoint >> 16;
  seen = whole;
  if (!wanted)
    return -1;
  seen = 0;
  return (int)whole == expected;
}

int main(void) {
  CHECK(lowHalfIs(OPAQUE(0x1234000000070000LL), OPAQUE(7), OPAQUE(1)) == 1);
}
