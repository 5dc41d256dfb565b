# shellcheck shell=bash
# CMake and CTest with C++: TinyXML-2, from the sources in $1.
source "$(dirname "$0")/projects.sh"

copy_upstream "$1"
set_up
quietly cmake -B build -G 'Unix Makefiles' --toolchain "$TOOLCHAIN/toolchain.cmake"
quietly make -C build
quietly ctest --test-dir build --no-tests=error --verbose
expect_match 'Pass [0-9]{3}, Fail 0' "$SCRATCH/log"

expect_equal "$(changed_by make -C build)" ""
touch tinyxml2.h
expect_equal "$(changed_by make -C build)" "tinyxml2.cpp.o xmltest.cpp.o"
