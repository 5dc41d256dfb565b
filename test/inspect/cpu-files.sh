#!/usr/bin/env bash
# The CPU, FPU, ABI, glibc and memory that a file needs.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/inspect.sh"

echo 'float square(float x) { return x * x; }' >square.c

# needs JSON TRIPLE FLAG...
needs() {
  freestanding "${@:2}" -c square.c
  expect_fields square.o '[.cpu, .fpu, .floatAbi, .abi, .extensions]' "$1"
}
arm='arm-linux-musleabi'
needs '["armv5te","none","soft","aapcs",[]]' $arm
needs '["armv6","vfpv2","hard","aapcs",[]]' ${arm}hf -mcpu=arm1176jzf-s
needs '["armv7-a","neon","softfp","aapcs",[]]' $arm -mcpu=cortex-a8 -mfloat-abi=softfp
needs '["armv7-a","neon-vfpv4","hard","aapcs",["idiv"]]' ${arm}hf -mcpu=cortex-a7
needs '["armv6-m","none","soft","aapcs",[]]' $arm -mcpu=cortex-m0
needs '["armv7e-m","fpv4-sp-d16","hard","aapcs",[]]' ${arm}hf -mcpu=cortex-m4
needs '["armv8.1-m.main","fpv5-d16","hard","aapcs",["dsp","mve.fp"]]' ${arm}hf -mcpu=cortex-m55
needs '["mips32","none","soft","o32",[]]' mipsel-linux-muslsf
needs '["mips32r2","fp64","hard","o32",["dsp","dspr2"]]' mips-linux-musl -mdspr2 -mfp64
needs '["mips32r5","fp64","hard","o32",["msa","nan2008"]]' mipsel-linux-musl -march=mips32r5 \
  -mmsa -mfp64 -mnan=2008
needs '["mips64r2","fp64","hard","n32",[]]' mips64el-linux-muslabin32
needs '[null,null,"hard","aapcs",[]]' aarch64_be-linux-musl
expect_fields square.o '[.kind, .architecture, .byteOrder]' '["object","aarch64","big"]'

# Routers' programs have no sections.
for triple in aarch64-linux-musl armeb-linux-musleabi mips-linux-musl; do
  with_glibc $triple program
  llvm-objcopy-22 --strip-sections program bare
  for file in program bare; do
    expect_fields $file '[.loader, .libraries, .oldestGlibc]' '["/lib/ld.so.1",["libc.so.6"],"2.28"]'
  done
done
expect_fields bare '[.cpu, .floatAbi]' '["mips32r2","hard"]'
ferry inspect program | expect_match '^glibc +2.28 or later$'

cat >firmware.s <<'END'
.section .text, "ax"
.space 1000
.section .init_array, "aw", %init_array
.space 8
.section .fast, "ax"
.space 32
.data
.space 200
.bss
.space 4000
END
cat >board.ld <<'END'
MEMORY { FLASH : ORIGIN = 0x8000000, LENGTH = 64K  RAM : ORIGIN = 0x20000000, LENGTH = 8K }
SECTIONS {
  .text : { *(.text) } >FLASH
  .init_array : { KEEP(*(.init_array)) } >FLASH
  .fast : { *(.fast) } >RAM AT>FLASH
  .data : { *(.data) } >RAM AT>FLASH
  .bss : { *(.bss) } >RAM
  .stack (NOLOAD) : { . += 512; } >RAM
}
END
freestanding $arm -w -mcpu=cortex-m3 -c firmware.s
ferry ld -T board.ld -e 0x8000001 firmware.o -o firmware
expect_fields firmware '[.kind, .cpu, .sizes.flash, .sizes.ram]' '["firmware","armv7-m",1240,4744]'
ferry inspect firmware | expect_match '^RAM +4744 bytes$'
