// Casts to atomic complex types, and updates of atomics and bit-fields with complex operands.
// Targets: main
// Flags: -O2
#include "check.h"
#include <pthread.h>

enum { Rounds = 100000 };

static _Atomic _Complex float narrow;
static _Atomic _Complex double wide;
static _Atomic _Complex short counter;
static _Atomic int real;

static void *update(void *unused) {
  for (int i = 0; i < Rounds; i++) {
    narrow += 1.0if;
    wide -= 2;
    counter++;
    real += 1.0 + 2.0i;
  }
  return unused;
}

int main(void) {
  _Atomic _Complex float cast = (_Atomic _Complex float)OPAQUE(2.0f);
  CHECK(cast == 2);
  CHECK((_Atomic _Complex double)OPAQUE(3 + 4i) == 3 + 4i);
  CHECK((cast *= 1.0i) == 2.0i);
  CHECK(cast-- == 2.0i && --cast == -2 + 2.0i);

  struct {
    int field : 4;
  } bits = {OPAQUE(4)};
  CHECK((bits.field *= 3.0 + 0.0i) == -4);

  pthread_t other;
  CHECK(pthread_create(&other, NULL, update, NULL) == 0);
  update(NULL);
  CHECK(pthread_join(other, NULL) == 0);
  CHECK(narrow == 2.0if * Rounds);
  CHECK(wide == -4 * Rounds);
  CHECK(counter == (short)(2 * Rounds));
  CHECK(real == 2 * Rounds);
}
