#!/bin/bash
# A vector operation is marked as never overflowing only if that is true of each lane as rewritten.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

compile() {
  echo "void lanes(int *restrict o, int *a, int *b) { $1; }" |
    ferry --target=aarch64-linux-musl -O2 -S -emit-llvm -o - "${@:2}" -xc -
}

others='o[0] = a[0] * 3; o[1] = a[1] + 7; o[3] = a[3] + 9'
compile "$others; o[2] = (unsigned)a[2] << 4" | expect_match 'mul <4 x i32>'
compile "$others; o[2] = a[2] * 16" | expect_match 'mul nsw <4 x i32>'

# InstCombine would rewrite these lanes before the vectorizer saw them.
untidy=(-mllvm -opt-disable=instcombine)
others='o[0] = a[0] - b[0] == 0; o[1] = a[1] - b[1] == 0; o[2] = a[2] - b[2] == 0'
compile "$others; o[3] = b[3] - a[3] == 0" "${untidy[@]}" | expect_match 'sub <4 x i32>'
others='o[0] = a[0] + 1; o[1] = a[1] + 2; o[2] = a[2] + 3'
compile "$others; o[3] = a[3] - (-2147483647 - 1)" "${untidy[@]}" | expect_match 'add <4 x i32>'
compile "$others; o[3] = a[3] - 4" "${untidy[@]}" | expect_match 'add nsw <4 x i32>'
