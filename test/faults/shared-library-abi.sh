#!/bin/bash
# A shared library must pass floating-point values as the program does.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

# With integer arithmetic, so that a soft-float library needs no runtime.
echo 'double twice(double x) { return (union { long long n; double x; }){
  (union { double x; long long n; }){x}.n + (1LL << 52)}.x; }' >twice.c
echo 'double twice(double); int main(void) { return twice(21); }' >main.c
echo 'int main(void) { return 0; }' >empty.c
echo 'extern char _binary_blob_start[]; int main(void) { return *_binary_blob_start; }' >data.c
printf '*' >blob

# library TARGET FLAG...
library() { ferry "--target=$1" "${@:2}" -fPIC -shared -nostdlib twice.c -o libtwice.so; }

# runs TARGET ARGUMENT...
runs() {
  expect_silent ferry "--target=$1" "${@:2}" -o program
  expect_status 42 ferry run ./program
  rm program
}

# refuses PATTERN TARGET: whether for a program or a library, but only if it is needed.
refuses() {
  expect_error "$1" ferry "--target=$2" main.c -L. -ltwice -o program
  expect_error "$1" ferry "--target=$2" -flto -fPIC -shared main.c libtwice.so -o program
  expect_absent program
  expect_silent ferry "--target=$2" empty.c -Wl,--as-needed libtwice.so -o unneeded
}

soft=arm-linux-musleabi hard=armv7-linux-musleabihf
# With and without attributes, of which other linkers keep only the first file's.
for removed in .none .ARM.attributes; do
  library $soft
  ferry objcopy -R $removed libtwice.so
  refuses 'in VFP registers, but .*libtwice.so does not' $hard
  runs $soft -mfloat-abi=softfp -mfpu=vfp main.c -L. -ltwice
  library $hard
  ferry objcopy -R $removed libtwice.so
  refuses 'libtwice.so passes floating-point arguments in VFP registers, but' $soft
  runs $hard main.c -L. -ltwice
done

# The header calls these two libraries soft-float, for want of knowing better.
printf '.globl twice\n.type twice, %%function\ntwice: vadd.f64 d0, d0, d0\nbx lr\n' >twice.s
ferry --target=$hard -shared -nostdlib twice.s -o libtwice.so
runs $hard main.c -L. -ltwice
ferry ld -m armelf -shared -b binary blob -o libblob.so
runs $hard -fPIC data.c -L. -lblob

soft=mipsel-linux-muslsf hard=mipsel-linux-musl
library $soft
refuses "libtwice.so: floating point ABI '-msoft-float' is incompatible with '-mfpxx'" $hard
runs $soft main.c -L. -ltwice
library $hard -mfp32
refuses "libtwice.so: floating point ABI '-mdouble-float' is incompatible with '-msoft-float'" $soft
runs $hard main.c -L. -ltwice
expect_error "'-mdouble-float' is incompatible with '-mgp32 -mfp64'" \
  ferry --target=$hard -mfp64 -fPIC -shared -nostdlib main.c libtwice.so
# LLVM does not record this ABI in its objects.
mipsel-linux-gnu-gcc -mfp32 -msingle-float -fPIC -shared -nostdlib twice.c -o libtwice.so
refuses "'-msingle-float' is incompatible" $hard
library $hard -mnan=2008
refuses 'libtwice.so: -mnan=2008 is incompatible with target -mnan=legacy' $hard
expect_error 'libtwice.so: mips32r2' \
  ferry --target=$hard -mips32r6 -fPIC -shared -nostdlib main.c libtwice.so
ferry ld -m elf32ltsmip -shared -b binary blob -o libblob.so
expect_silent ferry --target=$hard -mips32r6 -fPIC -shared -nostdlib data.c libblob.so

# Older toolchains recorded the ABI only in GNU's attributes.
mipsel-linux-gnu-gcc -msoft-float -fPIC -c twice.c -o old.o
mipsel-linux-gnu-ld -shared old.o -o libtwice.so
for file in old.o libtwice.so; do
  ferry objcopy -R .MIPS.abiflags $file
  expect_error "$file: floating point ABI '-msoft-float'" ferry --target=$hard main.c $file
done
runs $soft main.c old.o
