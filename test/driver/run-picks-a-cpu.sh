#!/usr/bin/env bash
# A program for a newer CPU than its row's oldest runs with no --cpu.
source "$(dirname "$0")/../lib.sh"

# needs_more_than MODEL TRIPLE INSTRUCTION FLAGS...
needs_more_than() {
  echo "int main(void) { __asm__ volatile(\"$3\"); return 42; }" >new.c
  ferry --target="$2" "${@:4}" new.c -o new
  expect_status 132 ferry run --cpu "$1" ./new 2>/dev/null
  expect_status 42 ferry run ./new
}
# shellcheck disable=SC2016 # The dollars name registers.
{
  needs_more_than cortex-a53 aarch64-linux-musl 'sdot v0.4s, v1.16b, v2.16b' -mcpu=cortex-a76
  needs_more_than cortex-a8 armv7-linux-musleabihf 'sdiv r1, r1, r1' -mcpu=cortex-a15
  needs_more_than arm926 arm-linux-musleabi 'rev r1, r1' -march=armv6
  needs_more_than 4Kc mipsel-linux-muslsf 'seb $3, $3' -march=24kc
  needs_more_than 24Kf mips-linux-musl 'addu.ph $3, $3, $3' -mdspr2
}

# stops_at WORD TRIPLE FLAGS...: the model lacks an instruction that the file does not ask for.
stops_at() {
  echo "int main(void) { __asm__ volatile(\".inst $1\" ::: \"r1\"); return 42; }" >hidden.c
  ferry --target="$2" "${@:3}" hidden.c -o hidden
  expect_status 42 ferry run --cpu max ./hidden
  expect_status 132 ferry run ./hidden 2>/dev/null
}
rev=0xe6bf1f31 movw=0xe3001000 sdiv=0xe711f111 crc=0xe1411041
stops_at $rev arm-linux-musleabi
stops_at $movw arm-linux-musleabihf
stops_at $sdiv armv7-linux-musleabihf -mfpu=neon
stops_at $sdiv arm-linux-gnueabihf
stops_at $crc armv7-linux-musleabihf -mcpu=cortex-a15
needs_more_than cortex-a8 armv7-linux-musleabihf 'vcvtb.f32.f16 s0, s0' -mcpu=cortex-a9
needs_more_than cortex-a9 armv7-linux-musleabihf 'vfma.f32 s0, s0, s0' -mfpu=vfpv4-d16
needs_more_than cortex-a15 armv7-linux-musleabihf 'crc32w r1, r1, r1' -mcpu=cortex-a53

# QEMU's Octeon has no FPU, which this row's libraries use.
write_hello
ferry --target=mips64-linux-muslabi64 -march=octeon hello.c -o octeon
expect_error 'no CPU model.*--cpu' ferry run ./octeon
