#!/bin/bash
# A pointer that is const in all but its definition can be set once, in the ways that BusyBox does.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >storage.c <<'END'
#include <stdlib.h>
void *session, *options;
void allocate(const void *pointer, size_t size) { *(void **)pointer = calloc(1, size); }
END

cat >main.c <<'END'
#include <stdlib.h>
struct State { int width, height, mode; };
extern struct State *const session, *const options;
void allocate(const void *pointer, size_t size);

__attribute__((noinline)) void setHere(void) {
  const void *address = &session;
  __asm__ volatile("" : "+r"(address));
  *(void **)address = calloc(1, sizeof *session);
  __asm__ volatile("" ::: "memory");
  session->width = 80;
  session->height = 24;
}

__attribute__((noinline)) int setElsewhere(void) {
  if (!options)
    allocate(&options, sizeof *options);
  return ++options->mode;
}

int main(void) {
  setHere();
  return setElsewhere() != 1 || session->width != 80;
}
END

for target in $MAIN_TARGETS; do
  ferry --target="$target" -Os main.c storage.c -o program
  ferry run ./program
done
for lto in full thin; do
  ferry --target=aarch64-linux-musl -O2 -flto=$lto main.c storage.c -o program
  ferry run ./program
done

# A file that only reads such a pointer, such as stdout, still loads it once.
ferry --target=aarch64-linux-musl -O2 -S -emit-llvm -o - -xc - <<'END' |
#include <stdio.h>
void flush(void) { fflush(stdout); }
END
  expect_match '^@stdout = external .*constant ptr'
