# shellcheck shell=bash
# libc.so loads a program, whose atomics exclude those of its shared library.
source "$(dirname "$0")/../lib.sh"

cat >counter.h <<'END'
typedef struct { long long parts[3]; } Counter;
static inline void increment(_Atomic Counter *counter) {
  Counter seen = *counter, next;
  do {
    next = seen;
    ++next.parts[2];
  } while (!__c11_atomic_compare_exchange_weak(counter, &seen, next, __ATOMIC_SEQ_CST, 0));
}
END
cat >library.c <<'END'
#include "counter.h"
void incrementInLibrary(_Atomic Counter *counter) { increment(counter); }
END
cat >main.c <<'END'
#include "counter.h"
#include "run-on-threads.h"
void incrementInLibrary(_Atomic Counter *counter);
static _Atomic Counter counter;
static void *count(void *number) {
  for (int i = 0; i < 50000; ++i)
    ((intptr_t)number % 2 ? increment : incrementInLibrary)(&counter);
  return NULL;
}
int main(void) {
  runOnThreads(count);
  Counter total = counter;
  printf("%lld\n", total.parts[2]);
}
END
cc -O2 -w -shared -fPIC library.c -o libcounter.so
cc -O2 -w -I"$HERE" main.c ./libcounter.so -o main
expect_equal "$(run ./main)" 200000
