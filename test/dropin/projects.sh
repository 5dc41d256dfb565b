# shellcheck shell=bash
# For the scripts that build an outside project.
source "$(dirname "$0")/../lib.sh"
source "$HERE/upstream.sh"

# Sets TOOLCHAIN to a new toolchain's folder, whose name needs quoting.
# shellcheck disable=SC2120 # Flags are optional.
set_up() {
  TOOLCHAIN="$SCRATCH/it's a färja"
  ferry setup "$TARGET" "$TOOLCHAIN" "$@" >/dev/null
}

enter_toolchain() {
  # shellcheck source=/dev/null
  source "$TOOLCHAIN/env.sh"
}

# quietly COMMAND...: shows its output only if it fails. $SCRATCH/log keeps it.
quietly() { "$@" >"$SCRATCH/log" 2>&1 || fail "'$*' failed: $(tail -n 60 "$SCRATCH/log")"; }

# changed_by COMMAND...: runs it, and prints the names of the objects that it wrote.
changed_by() {
  touch "$SCRATCH/before"
  quietly "$@"
  find . -name '*.o' -newer "$SCRATCH/before" -printf '%f\n' | sort -u | xargs
}
