#!/bin/bash
# A GPU's bit-field extraction is left out only if the value already fits the field.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

# compile SOURCE EXTRACTION WIDTH. InstCombine would replace the extraction, so only the back end runs.
compile() {
  ferry --target=amdgcn-amd-amdhsa -mcpu=gfx900 -O2 -Xclang -disable-llvm-passes \
    -Wno-override-module -S -o - -xir - <<END
define i32 @field(i32 %x, i32 %offset) {
  %source = $1
  %field = call i32 @llvm.amdgcn.$2.i32(i32 %source, i32 0, i32 $3)
  ret i32 %field
}
END
}

compile 'ashr i32 %x, 20' ubfe 16 | expect_match 'v_and|v_bfe_u32|v_lshr'
# A width of 48 means 16.
compile 'call i32 @llvm.amdgcn.sbfe.i32(i32 %x, i32 %offset, i32 48)' sbfe 8 |
  expect_match 'v_bfe_i32.*, 0, 8'

compile 'lshr i32 %x, 20' ubfe 12 | expect_no_match 'v_and|v_bfe'
compile 'ashr i32 %x, 20' sbfe 12 | expect_no_match 'v_and|v_bfe'
