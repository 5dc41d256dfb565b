# shellcheck shell=bash
# clangd takes the target and the headers from the compiler in compile_commands.json.
source "$(dirname "$0")/projects.sh"

cat >main.cpp <<'END'
#include <cstdio>
#include <limits>
#if __has_include(<zlib.h>) || defined(__GLIBC__) || !defined(_LIBCPP_VERSION)
#error these are the host's headers
#endif
static_assert(std::numeric_limits<long>::digits == 31, "this is not the target");
int main() { std::puts("hello"); }
END
printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(a CXX)' 'add_executable(a main.cpp)' \
  >CMakeLists.txt
echo 'CompileFlags: {Add: -nostdlibinc}' >.clangd
set_up
quietly cmake -B build --toolchain "$TOOLCHAIN/toolchain.cmake" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
quietly clangd-22 --query-driver="$TOOLCHAIN/bin/*" --check=main.cpp --check-locations=false
expect_match 'All checks completed, 0 errors' "$SCRATCH/log"
