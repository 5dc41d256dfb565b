// A de Bruijn look-up becomes a count of trailing zeros. For zero it must still give the table's
// first entry, however much wider that is than the value.
// Targets: main
// Flags: -O2
#include "check.h"
#include <stdint.h>

#define SLOT(bit) [(uint32_t)(0x04d7651fu << (bit)) >> 26] = (bit)
#define SLOTS(bit) SLOT(bit), SLOT(bit + 1), SLOT(bit + 2), SLOT(bit + 3)
#define NONE 0x700000020

static const uint64_t positions[64] = {NONE,      SLOTS(0),  SLOTS(4),  SLOTS(8), SLOTS(12),
                                       SLOTS(16), SLOTS(20), SLOTS(24), SLOTS(28)};

__attribute__((noinline)) static uint64_t firstSet(uint32_t mask) {
  return positions[(mask & -mask) * 0x04d7651fu >> 26];
}

int main(void) {
  for (unsigned bit = 0; bit < 32; bit++)
    CHECK(firstSet(OPAQUE(~0u << bit)) == bit);
  CHECK(firstSet(OPAQUE(0u)) == NONE);
}
