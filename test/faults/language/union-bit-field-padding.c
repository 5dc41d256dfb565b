// What a bit-field leaves of a union is zeroed by its initializer, as for any other member.
// Targets: main
// Flags: -O0
#include "check.h"

union Register {
  unsigned low : 4;
  unsigned long long whole;
};

static void soilStack(void) {
  volatile char bytes[256];
  for (size_t i = 0; i < sizeof bytes; i++)
    bytes[i] = -1;
}

static unsigned long long make(unsigned low) {
  union Register value = {.low = low};
  return value.whole;
}

int main(void) {
  soilStack();
  CHECK(make(5) == 5);
}
