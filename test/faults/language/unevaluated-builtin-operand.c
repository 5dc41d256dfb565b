// __builtin_constant_p and __builtin_object_size do not evaluate their operands, so those say
// nothing about a pointer or a divisor. They are still analyzed after inlining.
// Targets: main
// Flags: -O2
#include "check.h"

struct Buffer {
  int length;
  char *data;
};

static int classify(struct Buffer *buffer) {
  return __builtin_constant_p(buffer->length) ? 1 : buffer ? 2 : 3;
}

static size_t room(struct Buffer *buffer) {
  size_t size = __builtin_object_size(buffer->data, 0);
  return buffer ? size : 0;
}

static int divides(int dividend, int divisor) {
  return __builtin_constant_p(dividend / divisor) ? 1 : divisor ? 2 : 3;
}

// This has no external definition, and the load of the length is really run.
char pool[12];
inline __attribute__((always_inline)) size_t rest(struct Buffer *buffer) {
  return __builtin_dynamic_object_size(pool + buffer->length, 0);
}

int main(void) {
  CHECK(OPAQUE(&classify)(NULL) == 3);
  CHECK(OPAQUE(&room)(NULL) == 0);
  CHECK(OPAQUE(&divides)(1, 0) == 3);

  char bytes[12];
  struct Buffer known = {5, bytes};
  CHECK(classify(&known) == 1);
  CHECK(room(&known) == sizeof bytes);
  CHECK(divides(6, 2) == 1);

  static struct Buffer used = {4};
  CHECK(rest(OPAQUE(&used)) == 8);
}
