// A preserve_all function with more saved registers than STP can reach keeps them in its own frame.
// Targets: aarch64-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void scribble(void) {
  volatile char area[1024];
  for (unsigned i = 0; i < sizeof area; i++)
    area[i] = -1;
}

__attribute__((noinline, preserve_all)) void savesEverything(void) {
  scribble();
  __asm__ volatile("mov x19, #0; mov x20, #0"
                   :
                   :
                   : "x19", "x20", "x21", "x22", "x23", "x24", "x25", "x26", "x27", "x28", "v8",
                     "v9", "v10", "v11", "v12", "v13", "v14", "v15");
}

int main(void) {
  long first = OPAQUE(11), second = OPAQUE(22);
  register long x19 __asm__("x19") = first, x20 __asm__("x20") = second;
  __asm__ volatile("" : "+r"(x19), "+r"(x20));
  savesEverything();
  __asm__ volatile("" : "+r"(x19), "+r"(x20));
  CHECK(x19 == 11 && x20 == 22);
}
