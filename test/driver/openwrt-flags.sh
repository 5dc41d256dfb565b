#!/usr/bin/env bash
# The flags that OpenWrt gives every package.
source "$(dirname "$0")/../lib.sh"

TARGET=mipsel-openwrt-linux-musl
echo 'int product(int a, int b) { return a * b; }' >product.c
echo 'int product(int, int); int main(void) { return product(6, 7); }' >main.c

cc -Os -pipe -mno-branch-likely -mips32r2 -march=24kc -mtune=24kc -msoft-float -mips16 \
  -minterlink-mips16 -mplt -mno-shared -mllsc -Werror product.c main.c -o program 2>messages
expect_equal "$(wc -l <messages)" 1
expect_match 'warning: .*-mips16.*MIPS32' messages
expect_status 42 ferry run --cpu 24Kc ./program
readelf --arch-specific program | expect_match 'ISA: MIPS32r2'
