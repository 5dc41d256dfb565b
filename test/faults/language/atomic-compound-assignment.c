// Compound assignment to an atomic object computes what it would for a plain one, and a postfix
// operator returns the value that it replaced.
// Targets: main
// Flags: -O2 -pthread
// Targets: aarch64-linux-musl
// Flags: -O0 -pthread
#include "check.h"

#include <pthread.h>

#define SAME(Type, start, operation)                                                               \
  do {                                                                                             \
    Type plain = OPAQUE(start);                                                                    \
    _Atomic Type atomic = plain;                                                                   \
    CHECK((atomic operation) == (plain operation));                                                \
    CHECK(memcmp((void *)&atomic, &plain, sizeof plain) == 0);                                     \
  } while (0)

enum { TICKETS = 200000 };
static char taken[2 * TICKETS];
static char *_Atomic next = taken;

static void *takeTickets(void *unused) {
  for (int i = 0; i < TICKETS; i++)
    *next++ = 1;
  return unused;
}

int main(void) {
  SAME(_Bool, 0, |= 8);
  SAME(_Bool, 1, += 1);
  SAME(_Bool, 0, -= 1);
  SAME(_Bool, 0, += 0.25);
  SAME(_Bool, 0, --);
  SAME(_Bool, 1, ++);
  SAME(signed char, -20, /= 4);
  SAME(signed char, -20, >>= 2);
  SAME(short, -20, %= 7);
  SAME(int, -20, /= 4LL);
  SAME(int, -20, *= 0.5);
  SAME(int, 3, -= 0.5);
  SAME(int, 3, += -9.0);
  SAME(unsigned, 3, += -1.5f);
  SAME(int, -3, += 5);
  SAME(float, 3, *= -2);

  pthread_t other;
  CHECK(pthread_create(&other, NULL, takeTickets, NULL) == 0);
  takeTickets(NULL);
  pthread_join(other, NULL);
  CHECK(!memchr(taken, 0, sizeof taken));
}
