# shellcheck shell=bash
# A bare-metal row's include folder: its own machine/, and links to the headers that rows share.

build() {
  local libc=picolibc/newlib/libc machine=out/$TRIPLE/include/machine
  mkdir -p "$machine"
  cp "$libc"/include/machine/*.h "$machine"
  cp "$libc/machine/${ROW_backend:?}"/machine/*.h "$machine"
  [[ $ROW_backend != aarch64 ]] ||
    patch --fuzz=0 "$machine/fenv.h" own/patches/picolibc-quad-environment.patch
  link_entries include/picolibc "$TRIPLE/include"
}
