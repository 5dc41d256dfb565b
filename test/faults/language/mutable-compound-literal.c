// A compound literal at file scope can be changed through a constant pointer.
// Targets: aarch64-linux-musl
// Flags: -O0
#include "check.h"

struct State {
  int count, limit;
};

static struct State *const state = &(struct State){0, 9};
static int *const level = &(int){3};

// These must still be constants.
static struct State initial = (struct State){1, 2};
static int scalar = (int){4} + (struct State){5, 6}.limit;
static int *const limit = &state->limit;

int main(void) {
  state->count++;
  CHECK(state->count == 1);
  *level = 0;
  CHECK(!*level);
  CHECK(initial.limit == 2 && scalar == 10 && *limit == 9);
}
