// A 64-bit value that was cut to int stays cut when it is spilled.
// Targets: mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O2
#include "check.h"

static volatile long long wide = 0x7654321080000003;

#define EACH(step)                                                                                 \
  step(0) step(1) step(2) step(3) step(4) step(5) step(6) step(7) step(8) step(9) step(10)         \
      step(11) step(12) step(13)
#define CUT(n) long long cut##n = (int)wide;
#define STORE(n) results[n] = cut##n;

int main(void) {
  static volatile long long results[14];
  EACH(CUT)
  fflush(stdout); // More values live across this call than there are saved registers.
  EACH(STORE)
  for (unsigned i = 0; i < COUNT(results); ++i)
    CHECK(results[i] == -0x7ffffffdLL);
}
