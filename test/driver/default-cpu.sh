#!/usr/bin/env bash
# With no -march or -mcpu, the CPU is the one that the triple names, or that the sysroot is for.
source "$(dirname "$0")/../lib.sh"

# compiles_for EXPECTED TRIPLE FLAG...
compiles_for() {
  local summary='__ARM_ARCH __thumb2__ __ARM_NEON __mips_isa_rev'
  expect_equal "$(ferry --target="$2" "${@:3}" -E -P - <<<"$summary" | sed 's/__[^ ]*/-/g')" "$1"
}
compiles_for '5 - - -' arm-linux-musleabi
compiles_for '6 - - -' armv6-linux-musleabi
compiles_for '7 - - -' armv7-unknown-linux-musleabi
compiles_for '5 - - -' armv7-linux-musleabi -mcpu=arm926ej-s
compiles_for '7 1 - -' thumbv7-linux-musleabihf
compiles_for '7 1 1 -' thumbv7neon-unknown-linux-musleabihf
compiles_for '7 - - -' thumbv7neon-linux-musleabihf -marm -mfpu=vfpv3
write_hello
for triple in armv7-linux-musleabi thumbv7neon-linux-musleabihf; do
  ferry --target=$triple hello.c -o hello
  expect_equal "$(ferry run ./hello)" hello
done

cp -rL "$TREE/arm-linux-musleabihf" zero
cp -rL "$TREE/armv7-linux-musleabihf" newer
compiles_for '6 - - -' armv7-linux-musleabihf --sysroot=zero
compiles_for '6 - - -' arm-linux-gnueabihf --sysroot=zero
compiles_for '7 - - -' arm-linux-gnueabihf --sysroot=zero -march=armv7-a
compiles_for '7 - - -' armv7-linux-musleabihf --sysroot=newer
compiles_for '6 - - -' arm-linux-musleabihf --sysroot=newer
ferry --target=armv7-linux-musleabihf --sysroot=zero -O2 hello.c -o hello
expect_equal "$(ferry run --cpu arm1176 ./hello)" hello

cp -rL "$TREE/mipsel-linux-musl" router
compiles_for '- - - 2' mipsel-linux-musl --sysroot=router
echo 'void __start(void) {}' | ferry --target=mipsel-linux-musl -mips32 -xc -c - -o router/lib/crt1.o
compiles_for '- - - 1' mipsel-linux-musl --sysroot=router
expect_error 'no libraries fit .*-march=mips32 \(as in router/lib/crt1.o\)' \
  ferry --target=mipsel-linux-musl --sysroot=router hello.c
