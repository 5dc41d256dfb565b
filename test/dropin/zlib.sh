# shellcheck shell=bash
# CMake and CTest: zlib, from the sources in $1.
source "$(dirname "$0")/projects.sh"

copy_zlib "$1"
set_up
quietly cmake -S zlib -B build -G Ninja --toolchain "$TOOLCHAIN/toolchain.cmake" -DCMAKE_C_FLAGS=-O1
quietly ninja -C build -j1
ferry readelf -d build/example | expect_match 'NEEDED.*libz\.so\.1'
quietly ctest --test-dir build --no-tests=error --output-on-failure

ninja -C build | expect_match 'no work to do'
touch zlib/inffast.h
expect_equal "$(changed_by ninja -C build -j1)" "infback.o inffast.o inflate.o"
