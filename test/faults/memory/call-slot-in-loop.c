// State that a function keeps in a local from one iteration to the next stays apart from its copy.
// Targets: main
// Flags: -O2
#include "check.h"

typedef struct {
  int count, history[15];
} State;

__attribute__((noinline)) void advance(State *state, int first) {
  if (first)
    memset(state, 0, sizeof *state);
  state->count++;
}

__attribute__((noinline)) int consume(State *state) {
  int count = state->count;
  state->count = -100;
  return count;
}

int main(void) {
  State state;
  for (int round = 0; round < OPAQUE(3); round++) {
    advance(&state, round == 0);
    State snapshot = state;
    CHECK(consume(&snapshot) == round + 1);
  }
}
