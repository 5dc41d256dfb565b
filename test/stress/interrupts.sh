#!/usr/bin/env bash
# Stopped in mid-job, ferry leaves no child and no part of an output.
source "$(dirname "$0")/../lib.sh"

source "$HERE/../held-jobs.sh"
TARGET=mipsel-linux-muslsf
write_held a b
mkfifo held.inc
echo '.include "held.inc"' >held.s
# Without job control, a background command would ignore SIGINT.
set -m

# stop SIGNAL JOBS ARGUMENTS...
stop() {
  env --default-signal "$FERRY" --target=$TARGET -j2 "${@:3}" &
  local compiler=$!
  await has_held_jobs "$2"
  kill "-$1" $compiler
  expect_status $((128 + $(kill -l "$1"))) wait $compiler
  if [[ $1 == KILL ]]; then
    await has_no_processes
    rm -f "$TMPDIR"/* ./*.tmp
  fi
  has_no_processes
  expect_equal "$(find . -name '*.o' -o -name a.out)" ""
  expect_no_temporaries
}
for signal in INT TERM HUP KILL; do
  stop $signal 1 -c a.c
  stop $signal 1 -c held.s
  stop $signal 1 a.c
  stop $signal 2 -c a.c b.c
  stop $signal 2 a.c b.c
done

# One job is killed, as by the kernel when memory runs out.
"$FERRY" --target=$TARGET -j2 a.c b.c 2>report &
compiler=$!
await has_held_jobs 2
mapfile -t workers < <(held_jobs)
kill -KILL "${workers[@]}"
expect_status 1 wait $compiler
expect_match "job for 'a.c' was ended by a signal: Killed" report
expect_no_temporaries

# Under nohup a hang-up changes nothing.
nohup "$FERRY" --target=$TARGET -c a.c >/dev/null 2>&1 &
compiler=$!
await has_held_jobs 1
kill -HUP $compiler
release a
wait $compiler
test -s a.o
