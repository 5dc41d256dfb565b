#!/bin/bash
# The build fails if LLVM's sources and its installed archives are of different Debian revisions.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
check=$1/backends/llvm/check-revision.sh changelog=$2

expect_silent "$check" "$changelog" llvm-22-dev liblld-22-dev
sed '1s/)/+1)/' "$changelog" >newer
expect_error 'llvm-22-dev is .*, but the sources .* are .*\+1;' "$check" newer llvm-22-dev
expect_error 'cmake is ' "$check" "$changelog" llvm-22-dev cmake
