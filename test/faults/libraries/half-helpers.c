// On every ARM row, the half-precision helpers of the EABI and of GCC pass their values in core
// registers. Integers of the same size stand in for them here, so the compiler has no say.
// Targets: armv7-linux-musleabihf arm-linux-musleabihf arm-linux-musleabi armeb-linux-musleabi
// Flags: -O2
// Targets: thumbv6m-none-eabi thumbv7em-none-eabihf armv7a-none-eabihf arm-linux-gnueabihf
// Flags: -O2

#include "check.h"

#include <stdint.h>

uint32_t __aeabi_h2f(int32_t), __gnu_h2f_ieee(int32_t);
uint32_t __aeabi_f2h(uint32_t), __gnu_f2h_ieee(uint32_t);
uint32_t __aeabi_d2h(uint64_t), __gnu_d2h_ieee(uint64_t);

int main(void) {
  // Each is -6.5.
  const uint16_t half = 0xc680;
  const uint32_t single = 0xc0d00000;
  const uint64_t wide = 0xc01a000000000000;
  CHECK(__aeabi_h2f((int16_t)half) == single && __gnu_h2f_ieee(half) == single);
  CHECK((uint16_t)__aeabi_f2h(single) == half && __gnu_f2h_ieee(single) == half);
  CHECK((uint16_t)__aeabi_d2h(wide) == half && __gnu_d2h_ieee(wide) == half);
}
