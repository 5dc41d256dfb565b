#!/bin/bash
# Given the row's CPU, ABI and headers, clang-22 writes the same objects as ferry. ZLIB's
# files hold nothing that a patch in backends/llvm/patches compiles differently on purpose.
# shellcheck source=test/suites/suite.sh
. "$(dirname "$0")/suite.sh"
read -ra row_flags <<<"$CLANG_FLAGS"

is_same() {
  cc "$@" -c -o ferry.o &&
    clang-22 "${row_flags[@]}" --sysroot="$TREE/$TARGET" -resource-dir="$TREE/$TARGET/clang" \
      "$@" -c -o clang.o &&
    cmp ferry.o clang.o
}

# ferry does not let types alone reorder two stores, so these two go without.
try inffast is_same -w -O2 -fno-strict-aliasing "$ZLIB/inffast.c"
try inftrees is_same -w -Os -fno-strict-aliasing -fPIC -g "$ZLIB/inftrees.c"
# These pass pointers, which ferry sign-extends for n32.
if [[ $TARGET != *n32 ]]; then
  try adler32 is_same -w -O3 -fno-pic -ffunction-sections "$ZLIB/adler32.c"
  # Only on AArch64 is that flag a default of ferry's, and elsewhere it changes nothing.
  try trees is_same -w -O0 -g -fno-global-isel "$ZLIB/trees.c"
fi
finish "objects compared"
