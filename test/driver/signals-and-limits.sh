#!/usr/bin/env bash
# Signals and limits that come from outside have their usual effect.
source "$(dirname "$0")/../lib.sh"

TARGET=aarch64-linux-musl
mkfifo held
echo '#include "held"' >waiting.c
for signal in QUIT XCPU; do
  env --default-signal "$FERRY" --target=$TARGET -c waiting.c 2>report &
  exec 3>held
  kill -$signal $!
  expect_status $((128 + $(kill -l $signal))) wait $!
  exec 3>&-
  expect_no_match . report
  expect_no_temporaries
done

cat >catcher.c <<'END'
#include <signal.h>
#include <unistd.h>
static void stop(int number) { _exit(number); }
int main(void) {
  for (int number = 1; number < 16; ++number) signal(number, stop);
  write(1, "\n", 1);
  pause();
}
END
cc catcher.c -o catcher
for signal in HUP INT USR1 TERM; do
  env --default-signal "$FERRY" run --timeout 60 ./catcher >held &
  read -r <held
  kill -$signal $!
  expect_status "$(kill -l $signal)" wait $!
done

# What fits in some address space fits in more.
printf '.globl main\nmain: ret\n.data\n.fill 100000000, 1, 1\n' >large.s
cc -c large.s
for megabytes in 600 900 1200 1300 1500 2400; do
  (ulimit -v $((megabytes * 1000)) && cc large.o -o large)
done
