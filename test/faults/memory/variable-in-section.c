// Variables in a section of their own show what the section holds, as after a warm reset.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O2
// Flags: -O2 -flto
// Flags: -O2 -flto=thin
#include "check.h"

#define KEPT __attribute__((section("kept")))
#define MAGIC 0x5a5a5a5a

static unsigned magic KEPT;
unsigned reason KEPT;
static struct {
  unsigned count, unused, last;
} crashes KEPT;

static unsigned resets(void) {
  static unsigned count KEPT;
  return count;
}

extern volatile unsigned __start_kept[], __stop_kept[];

__attribute__((constructor)) static void bootLoader(void) {
  for (volatile unsigned *word = __start_kept; word < __stop_kept; ++word)
    *word = MAGIC;
}

int main(void) {
  CHECK(magic == MAGIC && reason == MAGIC && resets() == MAGIC);
  CHECK(crashes.count == MAGIC && crashes.last == MAGIC);
  CHECK(__stop_kept - __start_kept == 6);
  magic = MAGIC;
}
