// An enumerator gets a wider type if the _BitInt of the one before it is full.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -std=c23 -w
#include "check.h"

enum { Largest = (_BitInt(40))0x7fffffffff, Next };

int main(void) {
  CHECK(Next == 0x8000000000);
}
