# shellcheck shell=bash
# The C++ library as a shared one, for devices with many C++ programs and little room.

FLAGS+=(-shared -nostdlib++ -s "-Wl,--icf=safe")
# shellcheck disable=SC2034
SAMPLE_JOB=(-lc)

build() {
  mkdir -p "out/$TRIPLE/lib"
  cc -o "out/$TRIPLE/lib/libc++_shared.so" -Wl,-soname,libc++_shared.so,--no-undefined \
    -Wl,--gc-sections,--whole-archive "tree/$TRIPLE/lib/libc++.a" -Wl,--no-whole-archive
}
