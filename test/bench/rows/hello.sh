# shellcheck shell=bash
cat >hello.c <<'END'
#include <stdio.h>
int main(void) { puts("hello"); return 0; }
END
race_compilers "hello world, -c" 51 -O2 -c hello.c -o hello.o
race_compilers "hello world, compiled and linked" 51 -O2 hello.c -o hello
