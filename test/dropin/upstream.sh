# shellcheck shell=bash

# copy_upstream SOURCES: copies a source package here without Debian's patches, which tie its build
# to Debian's own tools.
copy_upstream() {
  local patch
  cp -Rp "$1/." .
  grep '^[^#]' debian/patches/series | tac | while read -r patch; do
    patch -p1 --reverse --silent --no-backup-if-mismatch <"debian/patches/$patch"
  done
}

# copy_zlib SOURCES: to ./zlib. Debian's tarball lacks a file for Windows, which CMake wants to exist.
copy_zlib() {
  cp -Rp "$1" zlib
  mkdir zlib/win32
  touch zlib/win32/zlib1.rc
}
