#!/bin/bash
# classes.sh ABI: ferry's code and GCC's pass each other the C++ types of classes.cpp.
abi=$1
# shellcheck source=test/gnu/calls/abi.sh
. "$(dirname "$0")/abi.sh"
compile=(-std=c++20 -fno-exceptions -fno-rtti -O1 -c "$HERE/classes.cpp")

theirs -DSIDE=by_gcc "${compile[@]}" -o gcc.o
ours -DSIDE=by_ferry "${compile[@]}" -o ferry.o
run_both_sides >results
expect_match ' agrees$' results
expect_no_match ' (differs|skipped):' results
