#!/bin/bash
# check.sh SOURCE FLAG...: runs a test written with check.h, then looks in its object for the
# instructions that it asked for. CPU, if set, replaces the row's QEMU model.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
QEMU_MODEL=${CPU:-$QEMU_MODEL}

# Prints a line for each function: its name, then its instructions between semicolons.
disassemble() {
  ferry objdump -d --no-show-raw-insn --no-leading-addr --no-print-imm-hex "$1" | awk '
    /^<.*>:$/ { printf "\n%s ;", substr($0, 2, length($0) - 3) }
    /^[ \t]/ { sub(/[ \t](@|\/\/) .*/, ""); $1 = $1; printf " %s;", $0 }
    END { print "" }'
}

holds() {
  local code=$1 pattern=$2
  if [[ $pattern == '!'* ]]; then
    [[ -n $code && ! $code =~ ${pattern:1} ]]
  else
    [[ $code =~ $pattern ]]
  fi
}

cc -Wall -Werror "${@:2}" -mllvm -verify-machineinstrs -c "$HERE/$1" -o subject.o
cc -Wall -Werror -O2 "$HERE/check.c" subject.o -o program
run program >expected
[[ -s expected ]] || fail "$1 expects no instructions"

declare -A code_of
while read -r function code; do
  [[ -z $function ]] || code_of[$function]=$code
done < <(disassemble subject.o)

misses=0
while read -r function pattern; do
  holds "${code_of[$function]-}" "$pattern" && continue
  echo "$function: expected '$pattern' in: ${code_of[$function]-}"
  misses=$((misses + 1))
done <expected
expect_equal "$misses" 0
echo "$(wc -l <expected) instruction checks"
