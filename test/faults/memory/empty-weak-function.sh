#!/bin/bash
# Hooks with empty weak defaults run at start and at exit when another file overrides them.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >main.c <<'END'
#include <stdlib.h>
__attribute__((weak, constructor)) void startBoard(void) {}
__attribute__((weak)) void stopBoard(void) {}
int main(void) {
  atexit(stopBoard);
  return 1;
}
END

cat >board.c <<'END'
#include <stdlib.h>
static int status = 2;
void startBoard(void) { status = 0; }
void stopBoard(void) { _Exit(status); }
END

ferry --target=mipsel-linux-muslsf -O2 main.c board.c -o program
ferry run ./program
