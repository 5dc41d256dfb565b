# shellcheck shell=bash
# Every test script starts by sourcing this file. It then runs in an empty folder of its own, with
#   FERRY        the executable under test
#   TREE         its lib/ferry
#   HERE         the script's folder
#   MAIN_TARGETS one triple for each CPU architecture
#   TARGET       for a test per row, the triple
#   QEMU_MODEL   and QEMU's model of that row's oldest CPU
set -Eeuo pipefail

HERE=$(cd "$(dirname "$0")" && pwd)
TREE=$(cd "$(dirname "$FERRY")/../lib/ferry" && pwd)
export HERE TREE
unset FERRY_TARGET MAKEFLAGS CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH
ulimit -c 0

# The shell drops the status of a $(command) or <(command) that is an argument, so a check of its
# output could pass although it failed. Each failure therefore leaves a mark, which fails the test.
record_failure() {
  echo "FAILED at $1" >&2
  : >"$SCRATCH/failed"
}

# on_error STATUS PLACE: 141 is a writer's end when its reader, such as `head`, has seen enough.
on_error() { (($1 == 141 && BASH_SUBSHELL)) || record_failure "$2"; }

# A script may set CLEAN_UP to a command that stops what it has started.
end_test() {
  local status=$?
  eval "${CLEAN_UP-}" 2>/dev/null || true
  [[ $status != 0 || ! -e $SCRATCH/failed ]] || status=1
  chmod -R u+w "$SCRATCH"
  rm -rf "$SCRATCH"
  exit "$status"
}

SCRATCH=$(mktemp -d)
trap end_test EXIT
trap 'on_error $? "${BASH_SOURCE[0]-}:$LINENO: $BASH_COMMAND"' ERR
mkdir "$SCRATCH/work" "$SCRATCH/tmp"
export TMPDIR=$SCRATCH/tmp
cd "$SCRATCH/work"

fail() {
  record_failure "line ${BASH_LINENO[-2]}: $*"
  exit 1
}

ferry() { "$FERRY" "$@"; }
cc() { "$FERRY" --target="$TARGET" "$@"; }
cxx() { "$FERRY" c++ --target="$TARGET" "$@"; }
run() { "$FERRY" run --cpu "$QEMU_MODEL" "$@"; }

# expect_equal ACTUAL EXPECTED
expect_equal() {
  [[ ! -e $SCRATCH/failed ]] || exit 1
  [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

# expect_match PATTERN [FILE]: an extended regular expression matches FILE or standard input.
expect_match() {
  local text
  text=$(cat "${2:--}")
  grep -Eq -- "$1" <<<"$text" || fail "nothing matches '$1' in: $text"
}

# expect_no_match PATTERN [FILE]
expect_no_match() {
  local text status=0
  text=$(cat "${2:--}") || fail "cannot read ${2-}"
  grep -E -- "$1" <<<"$text" >&2 || status=$?
  ((status != 0)) || fail "the lines above match '$1'"
  ((status == 1)) || fail "'$1' is no valid pattern"
}

# expect_status STATUS COMMAND...
expect_status() {
  local status=0
  "${@:2}" || status=$?
  [[ $status == "$1" ]] || fail "status $status, expected $1, from: ${*:2}"
}

# expect_error PATTERN COMMAND...: it exits with 1 and says so. $SCRATCH/stderr keeps what it said.
expect_error() {
  local status=0
  "${@:2}" 2>"$SCRATCH/stderr" || status=$?
  [[ $status == 1 ]] || fail "status $status, expected 1, from: ${*:2}: $(cat "$SCRATCH/stderr")"
  expect_match "$1" "$SCRATCH/stderr"
}

# expect_silent COMMAND...: it succeeds and prints nothing.
expect_silent() {
  local text
  text=$("$@" 2>&1) || fail "'$*' failed: $text"
  [[ -z $text ]] || fail "'$*' printed: $text"
}

expect_absent() { [[ ! -e $1 ]] || fail "$1 exists"; }

expect_no_temporaries() {
  expect_equal "$(find "$TMPDIR" . -path "$TMPDIR/*" -o -name '*.tmp*')" ""
}

write_hello() {
  printf '#include <stdio.h>\nint main(void) { puts("hello"); return 0; }\n' >hello.c
}

# Prints a TCP port that nothing on this machine uses.
free_port() {
  local port=$((20000 + $$ % 10000))
  while grep -qs "$(printf ':%04X ' $port)" /proc/net/tcp{,6}; do port=$((port + 1)); done
  echo $port
}
