# shellcheck shell=bash
# picolibc's headers but for machine/, the only folder that differs between architectures.

build() {
  local libc=picolibc/newlib/libc include=out/include/picolibc
  mkdir -p "$include"
  cp -R "$libc"/include/!(machine) "$libc"/tinystdio/{stdio,stdio-bufio}.h \
    own/additions/picolibc.h "$include"
  find "$include" ! -type d ! -name '*.h' -delete
}
