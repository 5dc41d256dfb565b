#!/bin/bash
# No exclusion hides a fault of ferry's own: each fails as well when clang-22 builds it against
# Debian's glibc for GLIBC_TRIPLE.
# shellcheck source=test/suites/torture-suite.sh
. "$(dirname "$0")/torture-suite.sh"

read -ra clang <<<"clang-22 $CLANG_FLAGS --target=$GLIBC_TRIPLE -fuse-ld=lld"
# LLD needs these for the MIPS glibc and libgcc.
clang+=(-z execstack -z notext)
export QEMU_LD_PREFIX=/usr/$GLIBC_TRIPLE

# LLVM finds main of these to be unreachable and leaves it empty. Whether they pass then depends on
# what the linker happens to put next.
unset 'options_of[921202-1]' 'options_of[pr79286]' 'options_of[20031003-1]'

fails() { ! passes "$@"; }

passes printf-1 -O2 "${clang[@]}" >/dev/null || fail "clang-22 and glibc make no working program"
for level in -O0 -O2 -Os; do
  for name in $(excluded_at "$level"); do
    [[ ! -v options_of[$name] ]] || try "$name$level" fails "$name" "$level" "${clang[@]}"
  done
done
finish "where to pass is to fail with clang-22"
