# shellcheck shell=bash
# A toolchain has the names that makefiles for GCC call, so that they never get the host's tools.
source "$(dirname "$0")/../lib.sh"

TARGET=armv7-linux-musleabihf
ferry setup $TARGET plain >/dev/null
ferry setup $TARGET flagged -mthumb >/dev/null
echo 'int answer(void) { return 42; }' >answer.c
echo 'int answer(void); int main(void) { return answer(); }' >main.c
cc -flto -c answer.c
for prefix in plain/bin/$TARGET- flagged/bin/$TARGET- "$TREE/bin/"; do
  rm -f libanswer.a
  "${prefix}gcc-ar" rcS libanswer.a answer.o
  "${prefix}gcc-ranlib" libanswer.a
  "${prefix}gcc-nm" libanswer.a | expect_match 'T answer'
  "${prefix}strings" main.c | expect_match answer
  "${prefix}c++filt" _Z1fv | expect_match '^f\(\)$'
  "${prefix}ld.bfd" -e answer answer.o -o linked
  ferry readelf -p .comment linked | expect_match LLD
done
ferry gcc-nm libanswer.a | expect_match 'T answer'
expect_equal "$(cc -print-prog-name=ld.bfd)" "$TREE/bin/ld.bfd"

cc main.c libanswer.a -o expected
for linker in bfd gold lld; do
  expect_silent cc -Werror -fuse-ld=$linker main.c libanswer.a -o program
  cmp expected program
done
