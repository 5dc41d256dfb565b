# shellcheck shell=bash
# Puts libc++'s headers where Clang and clangd look for them in a sysroot.

build() {
  mkdir -p "out/$TRIPLE/usr/include/c++"
  ln -s ../../../../include/libc++ "out/$TRIPLE/usr/include/c++/v1"
}
