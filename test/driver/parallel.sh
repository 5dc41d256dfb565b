#!/usr/bin/env bash
# Several inputs compile at once, and speak in the order of the command line.
source "$(dirname "$0")/../lib.sh"

source "$HERE/../held-jobs.sh"
TARGET=mipsel-linux-muslsf

write_held a b c d
for jobs in 1 3; do
  cc -j $jobs -c a.c b.c c.c d.c &
  expect_held_jobs $jobs
  release a b c d
  wait
  rm a.o b.o c.o d.o
done

# The first input ends last.
write_held first
echo '#warning one' >>first.c
echo '#warning two' >second.c
echo '#error three' >third.c
echo '#warning four' >fourth.c
expect_status 1 cc -j4 -c first.c second.c third.c fourth.c 2>messages &
compiler=$!
await test -e second.o -a -e fourth.o
release first
wait $compiler
expect_equal "$(grep -Eo '(warning|error): [a-z]+' messages | cut -d' ' -f2 | xargs)" "one two three four"
expect_absent third.o

seq -f 'int line%g;' 5000 >long.c
echo 'int after;' >short.c
expect_equal "$(cc -E -P short.c long.c short.c | sed -n '1p;2p;$p' | xargs)" \
  "int after; int line1; int after;"

expect_error "'-j' takes a number" cc -j0 -c short.c
expect_error "'-j' takes a number" cc -c short.c -j
