#!/usr/bin/env bash
# The ways to name a target, and what works without one.
source "$(dirname "$0")/../lib.sh"

expect_error 'no target chosen.*--target=.*FERRY_TARGET' ferry x.c
expect_error 'no target chosen' ferry
ferry --help | expect_match 'ferry run'
ferry --version | expect_match '^ferry clang version 22\.'
FERRY_TARGET=aarch64-linux-musl ferry --help | expect_match 'ferry run'

expect_equal "$(ferry -target arm64-linux-musl -dumpmachine)" aarch64-linux-musl
expect_equal "$(FERRY_TARGET=mips-linux-musl ferry -dumpmachine)" mips-linux-musl
expect_equal "$(ferry --target=mips-linux-musl --target=arm-linux-musleabi -dumpmachine)" \
  arm-linux-musleabi

ln -s "$FERRY" mipsel-openwrt-linux-musl-gcc
expect_equal "$(FERRY_TARGET=mips-linux-musl ./mipsel-openwrt-linux-musl-gcc -dumpmachine)" \
  mipsel-linux-muslsf
expect_equal "$(./mipsel-openwrt-linux-musl-gcc --target=mips-linux-musl -dumpmachine)" \
  mips-linux-musl

write_hello
ln -s "$FERRY" aarch64-linux-musl-cc
ln -s "$FERRY" aarch64-linux-musl-ar
./aarch64-linux-musl-cc -c hello.c
./aarch64-linux-musl-ar rcS libhello.a hello.o
ferry ranlib libhello.a
./aarch64-linux-musl-cc -L. -lhello -o hello
expect_equal "$(ferry run ./hello)" hello

expect_error "unknown target 'mipsle-linux-musl'; the nearest is 'mipsel-linux-musl'" \
  ferry --target=mipsle-linux-musl hello.c

ln -s "$FERRY" aarch64-linux-musl-gcc-12
expect_equal "$(FERRY_TARGET=mips-linux-musl ./aarch64-linux-musl-gcc-12 -dumpmachine)" \
  aarch64-linux-musl
