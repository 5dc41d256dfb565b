# shellcheck shell=bash
# What `ferry setup` writes, and what it leaves alone.
source "$(dirname "$0")/projects.sh"

write_hello
ferry setup "$TARGET" plain | expect_match "cmake -B build --toolchain $PWD/plain/toolchain.cmake"
expect_equal "$(find plain/bin -type f)" ""
"plain/bin/$TARGET-gcc" hello.c -o hello
expect_equal "$(run ./hello)" hello

snapshot() { find "$1" ! -type d ! -name '.*' -printf '%p %i %T@ %s\n' | sort; }
before=$(snapshot plain)
quietly ferry setup "$TARGET" plain
expect_equal "$(snapshot plain)" "$before"

# New flags replace its own files, but never an edited or a foreign one.
echo '# mine' >>plain/meson.ini
before=$(snapshot plain)
expect_error "meson.ini' is not as 'ferry setup' wrote it" ferry setup "$TARGET" plain -O2
expect_equal "$(snapshot plain)" "$before"
rm plain/meson.ini
quietly ferry setup "$TARGET" plain -O2
"plain/bin/$TARGET-cpp" -dM </dev/null | expect_match __OPTIMIZE__
mkdir -p taken/bin
ln -s /nowhere "taken/bin/$TARGET-strip"
expect_error "$TARGET-strip' is not as" ferry setup "$TARGET" taken
expect_equal "$(find taken ! -type d)" "taken/bin/$TARGET-strip"

# Each compiler gets only the standard of its own language.
quietly ferry setup "$TARGET" plain --std=c99 -std=c++14
"plain/bin/$TARGET-gcc" -dM -E -xc /dev/null | expect_match '__STDC_VERSION__ 199901L'
"plain/bin/$TARGET-g++" -dM -E -xc++ /dev/null | expect_match '__cplusplus 201402L'

# Flags for the linker are no inputs, and those for LLVM are not for the assembler.
quietly ferry setup "$TARGET" plain -lm -Wl,--defsym=marker=1 -mllvm -inline-threshold=9
quietly "plain/bin/$TARGET-gcc" -v
expect_error 'no input files' "plain/bin/$TARGET-gcc"
expect_equal "$("plain/bin/$TARGET-cpp" -P <<<text | xargs)" text
"plain/bin/$TARGET-gcc" -dumpfullversion | expect_match '^[0-9]+\.[0-9]+\.[0-9]+$'
"plain/bin/$TARGET-gcc" hello.c -o marked
ferry nm marked | expect_match 'A marker'
expect_silent "plain/bin/$TARGET-as" <<<nop

# A toolchain follows a ferry that has moved, even when its links lead nowhere.
mkdir -p old/bin
cp "$FERRY" old/bin/
ln -s "$TREE/.." old/lib
quietly old/bin/ferry setup "$TARGET" plain
mv old "new é"
quietly "new é/bin/ferry" setup "$TARGET" plain
"plain/bin/$TARGET-cc" hello.c -o hello
expect_no_match /old/ <(cat plain/*.* && readlink plain/bin/*)

# Text stays text, in the folder's name and in flags.
# shellcheck disable=SC2016
odd='a "b" '\''c'\'' $(touch x) ${d} #%é'
quietly ferry setup "$TARGET" "$odd" "-DTEXT=$odd" -Wl,--gc-sections
TOOLCHAIN=$PWD/$odd
(
  PKG_CONFIG_PATH=/usr/lib/pkgconfig enter_toolchain
  expect_equal "$(command -v "$CC")" "$TOOLCHAIN/bin/$TARGET-cc"
  "$CC" -dM -E -xc /dev/null | grep -Fx "#define TEXT $odd"
  expect_silent "$CC" -Werror -c hello.c
)
# shellcheck disable=SC2016
echo 'include("$ENV{FILE}")
message("${CMAKE_C_COMPILER}")' >show.cmake
expect_equal "$(FILE=$odd/toolchain.cmake cmake -P show.cmake 2>&1)" "$PWD/$odd/bin/$TARGET-cc"
echo "project('odd', 'c')" >meson.build
quietly meson setup meson-build --cross-file "$odd/meson.ini"
expect_absent x

# The host has zlib, which no build system may find.
pkg-config --exists zlib
set_up
(enter_toolchain && expect_status 1 pkg-config --exists zlib)
echo "project('probe', 'c')
assert(not dependency('zlib', required: false).found())" >meson.build
quietly meson setup meson-probe --cross-file "$TOOLCHAIN/meson.ini"
mkdir -p prefix/include
touch prefix/include/mine.h
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(probe C)
find_package(ZLIB)
find_package(PkgConfig REQUIRED)
pkg_check_modules(PC_ZLIB zlib)
if(ZLIB_FOUND OR PC_ZLIB_FOUND)
  message(FATAL_ERROR "found the host's zlib")
endif()
if(NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES OR CMAKE_CXX_SCAN_FOR_MODULES)
  message(FATAL_ERROR "a newer CMake would call clang-scan-deps")
endif()
find_library(LIBM m REQUIRED)
find_path(MINE mine.h REQUIRED)
END
quietly cmake -B cmake-probe --toolchain "$TOOLCHAIN/toolchain.cmake" -DCMAKE_PREFIX_PATH="$PWD/prefix"

expect_error 'needs a triple and then a folder' ferry setup "$TARGET"
expect_error 'the nearest is' ferry setup "${TARGET}x" bad
expect_error 'no-such-flag' ferry setup "$TARGET" bad -fno-such-flag
expect_error "'hello.c' is not a compiler flag" ferry setup "$TARGET" bad hello.c
for flag in -c -E -MM; do
  expect_error "'$flag' cannot go into every call" ferry setup "$TARGET" bad -O2 $flag
done
expect_error "'-o' cannot go into every call" ferry setup "$TARGET" bad -o out
for name in a:b 'a[b' 'a]b' @CMAKE_VERSION@ $'a\rb'; do
  expect_error 'cannot use the path' ferry setup "$TARGET" "bad/$name"
done
ferry setup "$TARGET" standards -D std=1 --std c11 -DNEXT=2 -std=c++14 >/dev/null
expect_equal "$("standards/bin/$TARGET-c++" -E -P -xc++ - <<<'std NEXT __cplusplus')" '1 2 201402L'
expect_equal "$("standards/bin/$TARGET-cc" -E -P - <<<'std NEXT __STDC_VERSION__')" '1 2 201112L'
expect_error 'sysroot needs an absolute path' ferry setup "$TARGET" bad --sysroot=prefix
expect_error 'hello.c.*Not a directory' ferry setup "$TARGET" hello.c
expect_absent bad
