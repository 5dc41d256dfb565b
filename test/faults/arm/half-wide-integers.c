// _Float16 converts to and from the widest integers where the processor has half arithmetic.
// Targets: armv7-linux-musleabihf aarch64-linux-musl
// Flags: -O2 -march=armv8.2-a+fp16
// Targets: aarch64-linux-musl
// Flags: -O0 -march=armv8.2-a+fp16 -frounding-math
#include "check.h"

#ifdef __SIZEOF_INT128__
#define WIDE __int128
#else
#define WIDE long long
#endif

int main(void) {
  CHECK((WIDE)OPAQUE((_Float16)-1000.5) == -1000);
  CHECK((unsigned WIDE)OPAQUE((_Float16)65504) == 65504);
  CHECK((_Float16)OPAQUE((WIDE)-2051) == -2052);
  CHECK((_Float16)OPAQUE((unsigned WIDE)65519) == 65504);
  CHECK((_Float16)OPAQUE((unsigned WIDE) - 1) == __builtin_inff());
}
