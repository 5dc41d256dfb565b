#!/usr/bin/env bash
# Under make, ferry runs as many jobs as make has room for.
source "$(dirname "$0")/../lib.sh"

source "$HERE/../held-jobs.sh"
write_held a b c d e
export FERRY_TARGET=aarch64-linux-musl

# shellcheck disable=SC2016 # These are make's variables.
printf 'shared:\n\t+"$(FERRY)" -c $(SOURCES)\nunshared:\n\t"$(FERRY)" -c $(SOURCES)\n' >Makefile

# make_runs JOBS MAKE_ARGUMENTS...
make_runs() {
  make --silent SOURCES="a.c b.c c.c d.c e.c" "${@:2}" 2>errors &
  local make=$!
  expect_held_jobs "$1"
  release a b c d e
  wait $make
  # make complains here about a token that did not come back.
  expect_no_match 'jobserver' errors
  rm a.o b.o c.o d.o e.o
}
make_runs 3 -j3 shared
make_runs 1 -j1 shared
make_runs 1 -j3 unshared

# A recipe that make keeps its pipe from may have one of its own under the same numbers.
echo 'int x;' | tee x.c >y.c
mkfifo own
for pipe in '3<>own' '3<>own 4<>own'; do
  # shellcheck disable=SC2016 # These are make's variables.
  printf 'all:\n\texec %s; echo data >&3; "$(FERRY)" -j2 -c x.c y.c; echo end >&3; head -1 <&3\n' \
    "$pipe" >own.mk
  expect_equal "$(make --silent -j2 -f own.mk)" data
done

# Newer makes and Ninja name a pipe. A token that turns up later is used, and all go back.
mkfifo tokens
exec 7<>tokens
MAKEFLAGS="-j8 --jobserver-auth=fifo:$PWD/tokens" "$FERRY" -c a.c b.c c.c &
compiler=$!
expect_held_jobs 1
printf x >&7
expect_held_jobs 2
kill -TERM $compiler
expect_status 143 wait $compiler
read -r -t 5 -n 1 -u 7 token
expect_equal "$token" x
