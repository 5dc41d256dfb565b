# shellcheck shell=bash
# What the scripts in this folder share. Beyond what lib.sh lists, a test per row gets
#   QEMU          the row's emulator, called directly to save starting ferry thousands of times
#   CLANG_FLAGS   the row's CPU and ABI, spelled for clang-22
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

passed=0
failed=()

# limited SECONDS COMMAND...: the limit is on CPU time, so that a busy machine fails nothing.
limited() (
  ulimit -t "$1"
  exec "${@:2}" </dev/null
)

emulate() { limited 10 "$QEMU" -cpu "$QEMU_MODEL" "$@"; }

# try NAME COMMAND...: counts the outcome, and shows how a failure's output ends.
try() {
  if "${@:2}" >log 2>&1; then
    passed=$((passed + 1))
  else
    failed+=("$1")
    echo "FAIL $1"
    tail -n 8 log | cut -c -200
  fi
}

# finish REMARK: prints the counts, and fails unless there were cases and all passed.
finish() {
  echo "$passed passed, ${#failed[@]} failed ($1)"
  ((${#failed[@]} == 0)) || fail "${failed[*]}"
  ((passed > 0)) || fail "nothing ran"
}
