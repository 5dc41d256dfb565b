# shellcheck shell=bash
# Sets up the two compilers and the harness for the row of abis.txt that is named in `abi`.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

# shellcheck disable=SC2034 # compare.sh reads the features.
IFS='|' read -r _ triple gnu_triple both gcc_only abi_features < <(grep "^${abi:?}|" "$HERE/abis.txt")
read -ra flags <<<"$both -w -Wno-psabi -ffreestanding -fno-stack-protector"
read -ra gcc_flags <<<"$gcc_only -Wno-packed-bitfield-compat"

ours() { timeout 300 "$FERRY" --target="$triple" "${flags[@]}" -I "$HERE" "$@"; }
theirs() { timeout 300 "$gnu_triple-gcc" "${flags[@]}" "${gcc_flags[@]}" -I "$HERE" "$@"; }

# ferry has no row for big-endian N32, so it knows no emulator for it.
emulator=("$FERRY" run)
[[ $abi != n32-eb* ]] || emulator=(qemu-mipsn32)

# Links ferry.o and gcc.o, and prints the harness's line for each signature.
run_both_sides() {
  ours -nostdlib -static harness.o system.o ferry.o gcc.o -o program
  timeout 300 "${emulator[@]}" ./program 2>errors || fail "the harness stopped: $(tail errors)"
}

ours -O1 -c "$HERE/harness.c" "$HERE/system.c"
