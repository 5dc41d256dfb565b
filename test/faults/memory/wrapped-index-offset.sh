#!/bin/bash
# The constant in an index becomes the offset of a GPU's load only if the index cannot wrap.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

compile() {
  echo "int get(global int *middle, uint i, global uint *sum, global char *low) { $1; }" |
    ferry --target=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -S -o - -xcl -
}

compile 'char c = i; c += 3; *sum = c; return middle[c]' | expect_no_match offset:12
compile 'return middle[(int)(i + 3)]' | expect_no_match offset:12
compile '*sum = (i & 127) + 3; char c = *sum; *low = c; return middle[c]' |
  expect_no_match offset:12

compile 'return middle[(int)i + 3]' | expect_match offset:12
compile 'return middle[(i & 127) + 3]' | expect_match offset:12
