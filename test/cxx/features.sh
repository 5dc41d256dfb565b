# shellcheck shell=bash
# The language's and the library's runtime, in a static program and a dynamic one.
source "$(dirname "$0")/../lib.sh"

cxx -std=c++20 -O1 -c "$HERE/features.cpp"
for mode in -static -pie; do
  expect_silent cxx "$mode" features.o -o features
  expect_equal "$(run ./features)" 'thread third second first '
done
