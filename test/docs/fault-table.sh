#!/bin/bash
# The table of mended faults is the one that the patches' headers give, and each patch has a test.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
checkout=$HERE/../..

"$checkout/backends/llvm/list-faults.sh" >table
expect_match '^\| musl \|' table
grep '^|' "$checkout/docs/mended-faults.md" | diff - table ||
  fail "run backends/llvm/list-faults.sh to renew the table in docs/mended-faults.md"

# These make ferry quicker, add to it, or fit AMD's libraries to it.
no_faults='/speed/|/(cxx-runtime|resolution-hook)\.patch$|/libs/(hip|rocm)/'
find "$checkout"/{backends,sysroots} -name '*.patch' | grep -Ev "$no_faults" >patches
while read -r patch; do
  grep -q '^Fault: ' "$patch" || fail "$patch does not say what was wrong"
  sed -n '/^Test: /,/^$/p' "$patch" | grep -Eo 'test/[^ ,]*[a-z0-9]' >tests ||
    fail "$patch names no test"
  while read -r test; do
    [[ -e $checkout/$test ]] || fail "$patch names $test, which does not exist"
  done <tests
done <patches
