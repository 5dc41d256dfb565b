# shellcheck shell=bash
# A bare-metal row's include folder: its own machine/, and links to the headers that rows share.

build() {
  local libc=picolibc/newlib/libc machine=out/$TRIPLE/include/machine
  mkdir -p "$machine"
  cp "$libc"/include/machine/*.h "$machine"
  cp "$libc/machine/${ROW_backend:?}"/machine/*.h "$machine"
  patches | filterdiff -p1 --include="newlib/libc/machine/$ROW_backend/machine/*" |
    patch -d "$machine" -p6 --fuzz=0 --no-backup-if-mismatch
  link_entries include/picolibc "$TRIPLE/include"
}
