# shellcheck shell=bash
# An overrun buffer stops the program before its function returns.
source "$(dirname "$0")/../lib.sh"

cat >overrun.c <<'END'
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
__attribute__((noinline)) static void fill(int size) {
  char buffer[16];
  write(1, memset(buffer, 'x', size), 2);
}
void __wrap___stack_chk_fail(void) { _exit(99); }
int main(int count, char **words) { fill(atoi(words[1])); }
END
cc -O1 -fstack-protector-strong -c overrun.c
for mode in -static -pie; do
  cc "$mode" overrun.o -o overrun
  expect_equal "$(run ./overrun 16)" xx
  status=0
  (run ./overrun 40) &>/dev/null || status=$?
  ((status > 128)) || fail "the overrun ended with status $status"

  # A crash alone could come from the damaged stack.
  cc "$mode" overrun.o -Wl,--wrap=__stack_chk_fail -o wrapped
  expect_status 99 run ./wrapped 40
done
