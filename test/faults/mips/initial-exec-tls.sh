#!/bin/bash
# A shared library with the initial-exec model finds the thread-local variables that it exports,
# whether or not they can be preempted.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

cat >counters.c <<'END'
_Thread_local int padding[8] = {1}, exported = 2;
__attribute__((visibility("protected"))) _Thread_local int protected = 3;
__attribute__((visibility("hidden"))) _Thread_local int hidden = 4;
int digits(void) { return padding[0] * 1000 + exported * 100 + protected * 10 + hidden; }
END
cat >main.c <<'END'
extern _Thread_local int exported;
int digits(void);
int main(void) {
  exported = 7;
  return digits() != 1734;
}
END
for target in mips-linux-musl mips64el-linux-gnuabi64; do
  for binding in -Bno-symbolic -Bsymbolic; do
    ferry --target=$target -O2 -fPIC -ftls-model=initial-exec -shared -Wl,$binding counters.c \
      -o libcounters.so
    ferry --target=$target -O2 main.c -L. -lcounters -o main
    ferry run ./main
  done
done
