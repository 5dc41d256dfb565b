// What ctermid returns is the caller's buffer.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

#include <stdio.h>

int main(void) {
  char buffer[L_ctermid];
  char *name = ctermid(buffer);
  buffer[0] = 'a';
  name[0] = 'b';
  CHECK(buffer[0] == 'b');
}
