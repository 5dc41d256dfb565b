// ++ and -- keep an atomic enum : bool at 0 or 1.
// Targets: main
// Flags: -std=gnu23 -O1
#include "check.h"

enum Answer : bool { No, Yes };
static _Atomic enum Answer answer = Yes;

static int byte(void) {
  return *(volatile unsigned char *)&answer;
}

int main(void) {
  CHECK(answer++ == Yes && byte() == 1);
  CHECK(--answer == No && byte() == 0);
  CHECK(answer-- == No && byte() == 1);
}
