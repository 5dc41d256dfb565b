#!/bin/bash
# ferry setup's toolchain file passes CMake's compiler checks and builds a program.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

ferry setup "$TARGET" tools
write_hello
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(hello C CXX ASM)
add_executable(hello hello.c)
END
cmake -G Ninja -B build --toolchain "$PWD/tools/toolchain.cmake"
cmake --build build
expect_equal "$(run build/hello)" hello
