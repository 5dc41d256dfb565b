#!/bin/bash
# The build fails if a patched file of LLVM's loses to the one in Debian's archive.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
check=$1/backends/llvm/check-link-map.sh nm=$2
TARGET=aarch64-linux-musl

echo 'int answer(void) { return 1; }' >Faulty.c
echo 'int answer(void) { return 42; }' >Patched.c
echo 'int other(void) { return 0; }' >Other.c
echo 'int answer(void), other(void); int main(void) { return answer() + other(); }' >main.c
cc -ffunction-sections -c ./*.c
mkdir "with space"
ferry ar rc "with space/libLLVMToy.a" Faulty.o Other.o
ferry ar rc libllvm-patched.a Patched.o

cc main.o libllvm-patched.a "with space/libLLVMToy.a" -Wl,-Map=won.map -o won
expect_silent "$check" "$nm" libllvm-patched.a won.map

cc main.o "with space/libLLVMToy.a" libllvm-patched.a -Wl,-Map=lost.map -o lost
expect_error 'took libLLVMToy.a\(Faulty.o\) in place of the patched file that defines answer' \
  "$check" "$nm" libllvm-patched.a lost.map
