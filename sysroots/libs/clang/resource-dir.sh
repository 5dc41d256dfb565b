# shellcheck shell=bash
# Each row has a resource folder of its own, since rows can share an LLVM triple but not libraries.

build() {
  mkdir -p "out/$TRIPLE/clang"
  ln -s ../../include/clang "out/$TRIPLE/clang/include"
}
