#!/usr/bin/env bash
# Prints the table of docs/mended-faults.md, from the Fault and Report lines of the patches.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."

# Prints the part of ferry that PATCH mends, after a number that orders the parts.
part_of() {
  case $1 in
  */common/*) grep -q '^+++ b/llvm/' "$1" && echo "2 LLVM, any target" || echo "1 Clang" ;;
  backends/*/aarch64/*) echo "3 AArch64" ;;
  backends/*/arm/*) echo "3 ARM" ;;
  backends/*/mips/* | */driver/*) echo "3 MIPS" ;;
  backends/*/amdgpu/*) echo "4 AMDGPU" ;;
  */linker/*) echo "5 Linker" ;;
  */tools/* | */files/*) echo "6 Binary tools" ;;
  */libs/clang/*) echo "1 Clang" ;;
  */musl/*) echo "7 musl" ;;
  */picolibc/*) echo "7 picolibc" ;;
  */compiler-rt/*) echo "8 compiler-rt" ;;
  */libunwind/*) echo "8 libunwind" ;;
  */libcxx/*) echo "8 libc++" ;;
  *) echo "list-faults.sh: $1 belongs to no known part" >&2 && return 1 ;;
  esac
}

# field NAME PATCH: the header's field on one line. It goes on to the next field or empty line.
field() {
  awk -v name="$1:" '/^(--- |diff )/ { exit }
    /^([A-Z][a-z]+:|$)/ { inside = $1 == name; sub(/^[^ ]*/, "") }
    inside { printf "%s ", $0 }' "$2" | sed -E 's/ +/ /g; s/^ | $//g'
}

# A bar would end the cell, even inside code.
as_cell() { sed 's/|/\\|/g'; }

# A link is named by the number or the short hash that ends its address.
as_links() { sed -E 's,(https://[^ ]*[/=]([0-9a-zA-Z-]{1\,8})[0-9a-zA-Z-]*),[\2](\1),g'; }

echo '| Part | Fault | Report |'
echo '| --- | --- | --- |'
grep -rl '^Fault:' backends/llvm/patches sysroots/libs/*/patches | sort | while read -r patch; do
  part=$(part_of "$patch")
  echo "$part | $(field Fault "$patch" | as_cell) | $(field Report "$patch" | as_links) |"
done | sort --stable --field-separator='|' --key=1,1 | sed -E 's/^[0-9]/|/; s/\|  \|$/| |/'
