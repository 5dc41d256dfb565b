// A return statement takes its value before cleanup functions run.
// Targets: main
// Flags: -O1
#include "check.h"

struct Key {
  int words[8];
};

static void wipe(struct Key *key) {
  memset(key, 0, sizeof *key);
}
static void wipeTarget(struct Key **key) {
  wipe(*key);
}

static struct Key ownCleanup(void) {
  __attribute__((cleanup(wipe))) struct Key key = {{7}};
  return key;
}

static struct Key otherCleanup(void) {
  struct Key key = {{8}};
  __attribute__((cleanup(wipeTarget))) struct Key *guard = &key;
  return key;
}

int main(void) {
  CHECK(ownCleanup().words[0] == 7);
  CHECK(otherCleanup().words[0] == 8);
}
