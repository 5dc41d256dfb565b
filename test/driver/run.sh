#!/usr/bin/env bash
# `ferry run` is transparent, and says why when it cannot run something.
source "$(dirname "$0")/../lib.sh"

cat >echo.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(int count, char **words) {
  for (int i = 1; i < count; i++)
    printf("[%s]", words[i]);
  for (int c; (c = getchar()) != EOF;)
    fputc(c, stderr);
  return getenv("ABORT") ? (abort(), 0) : count;
}
END
cc echo.c -o 'my echo'
expect_status 6 ferry run 'my echo' 'a b' --cpu '' -- --help <<<input >out 2>err
expect_equal "$(cat out)" '[a b][--cpu][][--][--help]'
expect_equal "$(cat err)" input
ABORT=1 expect_status 134 ferry run 'my echo' </dev/null
expect_status 1 ferry run --cpu="$QEMU_MODEL" -- './my echo' </dev/null

expect_error 'install the package qemu-user' env PATH=/nowhere "$FERRY" run 'my echo'
expect_error 'no program to run' ferry run
expect_error "'missing': No such file" ferry run missing
expect_error 'not an ELF file' ferry run echo.c
expect_error "none of ferry's targets" ferry run "$FERRY"
cc -c echo.c
expect_error 'not been linked' ferry run echo.o
head -c 100 'my echo' >cut-short
expect_error "cannot run 'cut-short'" ferry run cut-short
chmod -x 'my echo'
expect_error 'permission to execute' ferry run 'my echo'
