// The start files run constructors, destructors and exit handlers in order.

#include "check.h"

#include <unistd.h>

static volatile int stage;

__attribute__((constructor(200))) static void constructSecond(void) {
  CHECK(++stage == 2);
}

__attribute__((constructor(101))) static void constructFirst(void) {
  CHECK(++stage == 1);
}

static void handleExit(void) {
  ++stage;
}

__attribute__((destructor)) static void destruct(void) {
  _exit(stage == 4 ? 0 : 1);
}

int main(int argc, char **argv) {
  CHECK(++stage == 3 && argc == 1 && !argv[1] && atexit(handleExit) == 0);
  return 2;
}
