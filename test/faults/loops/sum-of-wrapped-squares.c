// The square of an unsigned value can be negative in a signed type of twice the width.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

__attribute__((noinline)) int ofBytes(const unsigned char *values, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += (short)(values[i] * values[i]);
  return sum;
}

__attribute__((noinline)) long long ofShorts(const unsigned short *values, int count) {
  long long sum = 0;
  for (int i = 0; i < count; i++)
    sum += (int)((unsigned)values[i] * values[i]);
  return sum;
}

int main(void) {
  unsigned char bytes[64];
  unsigned short shorts[64];
  memset(bytes, 0xff, sizeof bytes);
  memset(shorts, 0xff, sizeof shorts);
  CHECK(ofBytes(bytes, OPAQUE(64)) == 64 * -511);
  CHECK(ofShorts(shorts, OPAQUE(64)) == 64 * -131071);
}
