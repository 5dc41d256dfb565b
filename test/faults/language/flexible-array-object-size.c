// The size of a structure includes the flexible array that a definition elsewhere gives it.
// Targets: aarch64-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"

struct Message {
  int length;
  char text[];
};

extern struct Message greeting;

int main(void) {
  CHECK(__builtin_object_size(&greeting, 0) >= sizeof(int) + 8);
  CHECK(__builtin_object_size(greeting.text, 1) >= 8);
  CHECK(__builtin_object_size(&greeting.length, 1) == sizeof(int));
}

struct Message greeting = {7, "welcome"};
