#!/usr/bin/env bash
# check-link-map.sh NM PATCHED_ARCHIVE MAP
# The linker takes a symbol from the first archive that has it, and says nothing of the others. This
# fails if a function of a patched file came from one of Debian's archives, where it has its fault.
set -euo pipefail
export LC_ALL=C

# Each function has a section of its own name. The map's symbols would not do: folding moves them.
"$1" --defined-only --extern-only --no-weak --just-symbol-name "$2" | awk '
  NR == FNR { patched[$0]; next }
  /lib(LLVM|clang[A-Z]|lld[A-Z])[^\/]*\.a\(.*:\(\.text\./ {
    name = $NF
    sub(/.*:\(\.text\.((hot|startup|unlikely)\.)?/, "", name)
    sub(/\)$/, "", name)
    object = $NF
    sub(/.*\//, "", object)
    sub(/:\(.*/, "", object)
    if (name in patched && !lost[object]++) {
      print "error: the link took " object " in place of the patched file that defines " name
      failed = 1
    }
  }
  END { exit failed }' - "$3" >&2
