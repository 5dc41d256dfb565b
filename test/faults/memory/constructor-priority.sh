#!/bin/bash
# Constructors take effect in the order of their priorities, whichever files they are in.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >late.c <<'END'
int trace;
__attribute__((constructor(200))) static void second(void) { trace = trace * 10 + 2; }
__attribute__((constructor)) static void third(void) { trace = trace * 10 + 3; }
int main(void) { return trace != 123; }
END

cat >initializer.cpp <<'END'
int trace;
int next = trace + 1;
int main() { return next != 2; }
END

cat >early.c <<'END'
extern int trace;
__attribute__((constructor(101))) static void first(void) { trace = trace * 10 + 1; }
END

for mode in -fno-lto -flto; do
  ferry --target=mipsel-linux-muslsf -O2 $mode late.c early.c -o program
  ferry run ./program
  ferry --target=mipsel-linux-muslsf -O2 $mode initializer.cpp early.c -o program
  ferry run ./program
done
