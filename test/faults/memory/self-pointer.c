// A static structure that holds its own address can be changed through that.
// Targets: main
// Flags: -O2
#include "check.h"

static struct Ring {
  struct Ring *next;
  int weight;
} ring;

__attribute__((noinline)) void closeRing(void) {
  ring.next = &ring;
}
__attribute__((noinline)) struct Ring *successor(void) {
  return ring.next;
}

__attribute__((noinline)) int reweigh(int weight) {
  ring.weight = weight;
  successor()->weight = weight + 1;
  return ring.weight;
}

int main(void) {
  closeRing();
  CHECK(reweigh(OPAQUE(5)) == 6);
}
