// A pointer escapes if any function of a recursive cycle saves it, whichever is called first.
// Targets: main
// Flags: -O2
#include "check.h"

int *saved, steps;

#define CYCLE(name, first, second)                                                                 \
  void name(int *slot, int route);                                                                 \
  __attribute__((noinline)) void name##Pass(int *slot, int route) {                                \
    if (route > 8)                                                                                 \
      name(slot, route / 2);                                                                       \
    steps++;                                                                                       \
  }                                                                                                \
  __attribute__((noinline)) void name##Save(int *slot, int route) {                                \
    saved = slot;                                                                                  \
    if (route > 8)                                                                                 \
      name(NULL, route / 2);                                                                       \
    steps++;                                                                                       \
  }                                                                                                \
  __attribute__((noinline)) void name(int *slot, int route) {                                      \
    if (route & 1)                                                                                 \
      name##first(slot, route);                                                                    \
    if (route & 2)                                                                                 \
      name##second(slot, route);                                                                   \
    steps++;                                                                                       \
  }

CYCLE(early, Save, Pass)
CYCLE(late, Pass, Save)

__attribute__((noinline)) void increment(void) {
  ++*saved;
}

static inline void check(void (*walk)(int *, int)) {
  int value;
  walk(&value, OPAQUE(3));
  value = 1;
  increment();
  CHECK(value == 2);
}

int main(void) {
  check(early);
  check(late);
}
