# shellcheck shell=bash
# On a glibc row, the probes of SQLite ($1) and zlib ($2) get the answers that cross GCC gives.
source "$(dirname "$0")/projects.sh"

mkdir sqlite ours gcc
(cd sqlite && copy_upstream "$1")
set_up

# Debian's cross GCC also searches the host's /usr/include, which would give untrue answers.
gcc_flags="-nostdinc -isystem $("$TARGET-gcc" -print-file-name=include) -isystem /usr/$TARGET/include"
probe() {
  quietly ../sqlite/configure --host="$TARGET" --disable-tcl
  grep -E '^(build_libtool_libs|build_old_libs|with_gnu_ld|pic_flag|objext|soname_spec)=' libtool |
    cat sqlite_cfg.h - >answers
  copy_zlib "$zlib"
  quietly cmake -S zlib -B zlib-build "$@"
  grep -E '^(HAVE_[A-Z0-9_]*|OFF64_T|Z_HAVE_UNISTD_H):' zlib-build/CMakeCache.txt >>answers
}
zlib=$2
(cd ours && enter_toolchain && probe)
(cd gcc && CC=$TARGET-gcc CPPFLAGS=$gcc_flags probe -DCMAKE_SYSTEM_NAME=Linux)

expect_match '^#define HAVE_PREAD64 1' ours/answers
expect_match '^build_libtool_libs=yes' ours/answers
diff gcc/answers ours/answers
