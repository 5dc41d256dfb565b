// microMIPS code at a fixed address calls the C library, which is standard MIPS code.
// Targets: mipsel-linux-muslsf
// Flags: -O2 -mmicromips -fno-pic
#include "check.h"

__attribute__((noinline)) static long twice(long value) {
  return 2 * value;
}

int main(void) {
  const char *text = OPAQUE(&"21"[0]);
  long first = strtol(text, NULL, 10), second = strtol(text, NULL, 16);
  CHECK(twice(first) + twice(second) == 108);
}
