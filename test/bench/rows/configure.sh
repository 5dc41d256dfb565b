# shellcheck shell=bash disable=SC2016 # Each script is expanded by the shell that is timed.
source "$CHECKOUT/test/dropin/upstream.sh"
mkdir sqlite
(cd sqlite && copy_upstream "$(source_dir SQLITE)")
copy_zlib "$(source_dir ZLIB)"

race_builds "SQLite's ./configure" 3 'rm -rf out; mkdir out; cd out
  ../sqlite/configure --host="$TARGET" --disable-tcl >/dev/null 2>&1'
# ferry is used as the manual says, through its toolchain file.
for triple in "${BENCH_TARGETS[@]}"; do "$FERRY" setup "$triple" "$triple" >/dev/null; done
race_builds "CMake's configuring of zlib" 11 'rm -rf out
  cross=-DCMAKE_SYSTEM_NAME=Linux
  [[ $CC != "$FERRY "* ]] || cross=--toolchain=$PWD/$TARGET/toolchain.cmake
  cmake -S zlib -B out -G Ninja "$cross" -Wno-deprecated >/dev/null'
