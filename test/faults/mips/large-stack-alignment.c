// A local variable can be aligned to more than an immediate can mask.
// Targets: mipsel-linux-muslsf mips64-linux-muslabi64 mips64el-linux-muslabin32
// Flags: -O2
#include "check.h"
#include <stdint.h>

int main(void) {
  _Alignas(0x10000) char page[16];
  char *address = OPAQUE(&page[0]);
  strcpy(address, "aligned");
  CHECK((uintptr_t)address % 0x10000 == 0);
}
