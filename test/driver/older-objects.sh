#!/bin/bash
# A link that lacks the CPU flags of all its objects is warned of. An old object among new is not.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

echo 'int answer(void); int main(void) { return answer(); }' >main.c
echo 'int answer(void) { return 42; }' >answer.c

# warns PATTERN OLDER_FLAG...
warns() {
  cc "${@:2}" -c main.c answer.c
  cc main.o answer.o -lm -o program 2>messages
  expect_match "warning: the objects were compiled for $1" messages
  expect_status 42 run ./program
  expect_silent cc -w main.o answer.o -o program
  expect_silent cc -r main.o answer.o -o partial.o
  expect_silent cc main.c answer.o -o program
  cc -c main.c
  expect_silent cc answer.o main.o -o program
}

case $TARGET in
armv7-linux-musleabihf)
  warns 'armv7-a with vfpv2, but' -march=armv7-a -mfpu=vfpv2
  warns 'armv6 with vfpv2, but .* need armv7-a with vfpv3-d16' -mcpu=arm1176jzf-s
  cc -mcpu=arm1176jzf-s -c main.c
  expect_silent cc -march=armv7-a main.o answer.o -o program
  expect_silent cc -mcpu=arm1176jzf-s main.o answer.o -o program
  expect_status 42 ferry run --cpu arm1176 ./program
  ;;
*) warns 'mips32, but .* need mips32r2' -mips32 ;;
esac
