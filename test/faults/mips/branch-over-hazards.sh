#!/bin/bash
# A branch that is in range until nops are added for the FPU's hazards becomes a long one.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >far.c <<'END'
#define TEN(step) step step step step step step step step step step
// A conversion is a few instructions and a nop, so for some sizes only the nops exceed 128 KB.
#define FAR(size)                                          \
  void far##size(volatile int *in, volatile float *out) {  \
    if (*in) {                                             \
      __asm__ volatile(".space " #size);                   \
      TEN(TEN(*out = *in + 1;))                            \
    }                                                      \
  }
FAR(128400) FAR(128600) FAR(128800) FAR(129000) FAR(129200) FAR(129400)
END
ferry --target=mipsel-linux-gnu -march=mips2 -O2 -c far.c
