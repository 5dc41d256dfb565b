#!/usr/bin/env bash
# What is not whole, or not for one of ferry's machines, is refused.
# shellcheck source=test/inspect/inspect.sh
source "$(dirname "$0")/inspect.sh"

# refused PATTERN FILE
refused() {
  expect_error "cannot inspect '$2': .*$1" ferry inspect --json "$2" >output
  expect_equal "$(cat output)" ""
}

: >empty
refused 'not an ELF file' empty
echo 'int x;' >x.c
refused 'not an ELF file' x.c
refused "for the machine '.*', which is none of ferry's" "$BASH"
freestanding aarch64-linux-musl -c -flto x.c
refused 'bitcode' x.o
ferry ar rc libx.a x.o
refused 'static library' libx.a
printf 'CCOB and so on' >compressed
refused 'compressed bundle' compressed

with_glibc mips-linux-musl program
echo '__attribute__((amdgpu_kernel)) void k(void) {}' >k.c
freestanding amdgcn-amd-amdhsa -nogpulib -mcpu=gfx942 k.c -o kernel
freestanding amdgcn-amd-amdhsa -nogpulib --offload-arch=gfx942,gfx1100 k.c -o bundle
for file in program kernel bundle; do
  size=$(stat -c %s $file)
  for length in 30 100 $((size / 2)) $((size - 1)); do
    head -c "$length" $file >part
    refused 'truncated' part
  done
done

expect_error "cannot read 'missing': No such file" ferry inspect missing
expect_error "cannot read '.': Is a directory" ferry inspect .
expect_error 'takes one file' ferry inspect
expect_error 'takes one file' ferry inspect kernel bundle
