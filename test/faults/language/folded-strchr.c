// strchr converts its argument to char, also when the compiler evaluates it.
// Targets: main
// Flags: -O1
#include "check.h"

int main(void) {
  int found = 0;
  if (strchr("caf\xe9", 0xe9) != NULL)
    found++;
  if (strchr("caf\xe9", (signed char)0xe9) != NULL)
    found++;
  if (strchr("caf\xe9", 0x100) != NULL)
    found++;
  if (strchr("cafe", 0xe9) != NULL)
    found = 0;
  CHECK(found == 3);
}
