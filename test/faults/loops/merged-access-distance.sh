#!/bin/bash
# A GPU kernel merges two loads only if they are neighbors.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

compile() { ferry --target=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -S -o - -xcl -; }

# The indices differ by one, but count elements of different sizes.
compile <<'END' | expect_no_match dwordx2
typedef int Row[4096];
int cell_and_row(global int *cells, uint key) {
  uint index = key >> 1;
  return cells[index] ^ ((global Row *)cells)[index + 1][0];
}
END

compile <<'END' | expect_match dwordx2
int neighbors(global int *cells, uint key) {
  uint index = key >> 1;
  return cells[index] ^ cells[index + 1];
}
END
