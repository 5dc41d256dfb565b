// The value of an assignment to a padded atomic structure has the size of the plain structure.
// Targets: main
// Flags: -O1
#include "check.h"

struct Color {
  char red, green, blue;
};

static _Atomic struct Color shared;
static struct {
  struct Color color;
  char after;
} pixel = {.after = 9};

int main(void) {
  struct Color color = {1, 2, OPAQUE(3)};
  pixel.color = shared = color;
  CHECK(pixel.color.blue == 3 && pixel.after == 9);

  color = shared = color;
  CHECK(color.green == 2);
  color = shared;
  CHECK(color.red == 1);
}
