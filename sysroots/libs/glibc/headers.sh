# shellcheck shell=bash
# One architecture's headers of glibc and libstdc++. Each row links to those that equal its own.

build() {
  mkdir -p out/include/glibc
  cp -RL {libc,libstdc++}/usr/*/include/* out/include/glibc
  rm -r out/include/glibc/c++/*/*-linux-gnu
}
