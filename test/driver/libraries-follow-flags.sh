#!/usr/bin/env bash
# Flags choose the libraries, and the result runs on the CPU that they name.
source "$(dirname "$0")/../lib.sh"

cat >float.c <<'END'
#include <math.h>
#include <stdio.h>
int main(int count, char **words) {
  printf("%.3f %zu\n", sqrt(count + 1.0), sizeof words);
  return 0;
}
END

# runs_on MODEL POINTER_SIZE TRIPLE FLAGS...
runs_on() {
  expect_silent ferry --target="$3" "${@:4}" -O2 float.c -o float -lm
  expect_equal "$(ferry run --cpu "$1" ./float)" "1.414 $2"
}
runs_on 24Kc 4 mipsel-linux-muslsf
runs_on 24Kc 4 mipsel-linux-musl -msoft-float
runs_on 4Kc 4 mipsel-linux-muslsf -EB
runs_on MIPS64R2-generic 8 mips-linux-musl -mabi=64
runs_on MIPS64R2-generic 4 mips64el-linux-muslabi64 -mabi=n32
runs_on 24Kf 4 mips64el-linux-muslabi64 -mabi=32
runs_on mips32r6-generic 4 mipsel-linux-musl -march=mips32r6
runs_on 24Kf 4 mipsel-linux-musl -march=mips64r2
runs_on arm1176 4 arm-linux-musleabihf -mcpu=generic
runs_on cortex-a8 4 armv7-linux-musleabihf -mthumb
runs_on arm926 4 arm-linux-musleabi -mthumb
runs_on arm1176 4 armv7-linux-musleabihf -mcpu=arm1176jzf-s -mfpu=vfp
runs_on arm1176 4 arm-linux-musleabihf -mcpu=arm1176jzf-s -mfpu=vfp
runs_on arm926 4 armv7-linux-musleabihf -mfloat-abi=soft -march=armv5te
runs_on cortex-a8 4 armv7-linux-musleabihf -mfloat-abi=softfp -mfpu=neon
runs_on cortex-a8 4 arm-linux-musleabi -mbig-endian
runs_on cortex-a53 8 aarch64-linux-musl -mbig-endian

# The models without an FPU do trap on its instructions, so the runs above prove something.
ferry --target=mipsel-linux-musl float.c -o hard
expect_status 132 ferry run --cpu 24Kc ./hard

macros() { ferry --target="$1" "${@:2}" -E -dM -x c /dev/null; }
macros armv7-linux-musleabihf | expect_no_match '__ARM_NEON'
macros armv7-linux-musleabihf -march=armv7-a | expect_no_match '__ARM_NEON'
macros armv7-linux-musleabihf -mfpu=neon | expect_match '__ARM_NEON'
macros arm-linux-musleabihf | expect_match '__ARM_ARCH 6'

TARGET=mipsel-linux-musl
cc -mnan=2008 -c float.c
readelf --file-header float.o | expect_match nan2008
expect_error "no libraries fit .* with '-mnan=2008'" cc -mnan=2008 float.c -o refused
expect_match 'mipsel-linux-muslsf' "$SCRATCH/stderr"
expect_error "'-mnan=2008'" cc -mnan=2008 -nostdlib float.o -lc -o refused
expect_error 'mnan=2008' cc float.o -o refused
expect_absent refused
echo 'void __start(void) {}' >alone.c
cc -mnan=2008 -nostdlib alone.c
expect_no_temporaries
