# shellcheck shell=bash
# GoogleTest, from the sources in $1, passes its own tests.
source "$(dirname "$0")/../lib.sh"

src=$1/googletest
flags=(-std=c++17 -I"$src" -I"$src/include")
cxx "${flags[@]}" -O1 -c "$src"/src/gtest{-all,_main}.cc
ferry ar rcs libgtest.a gtest-all.o gtest_main.o

for name in gtest_all_test googletest-printers-test; do
  cxx "${flags[@]}" "$src/test/$name.cc" -L. -lgtest -o "$name"
  # QEMU's /proc/self/stat gives every process no threads at all.
  run "./$name" --gtest_brief=1 --gtest_filter='-GetThreadCountTest.*' | tee results
  expect_match '^\[  PASSED  \] [0-9]{3} tests' results
done
