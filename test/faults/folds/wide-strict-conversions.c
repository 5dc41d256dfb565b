// Wide integers convert to and from floating point under strict semantics too.
// Targets: main
// Flags: -O2 -frounding-math
#include "check.h"

int main(void) {
  CHECK((double)OPAQUE(-((_BitInt(128))3 << 100)) == -0x3p100);
  CHECK((float)OPAQUE((unsigned _BitInt(128))3 << 126) == 0x3p126f);
  CHECK((_BitInt(128))OPAQUE(-0x3p100) >> 100 == -3);
  CHECK((unsigned _BitInt(128))OPAQUE(0x3p126f) >> 126 == 3);
}
