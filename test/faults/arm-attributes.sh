#!/bin/bash
# A linked ARM file's attributes cover all its inputs, as with GNU ld.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

describe() {
  arm-linux-gnueabihf-readelf -A "$1" |
    grep -E 'Tag_(CPU_arch|.*_ISA_use|FP_|Advanced_SIMD|DIV|ABI_VFP_args|ABI_HardFP|MPext|Virt)' |
    grep -v ': No$'
}

# merges_like_gnu TARGET LD_FLAG FLAGS...: links objects made with each two of FLAGS, in both orders.
merges_like_gnu() {
  local variants=("${@:3}") i j
  for i in "${!variants[@]}"; do
    # shellcheck disable=SC2086
    ferry "--target=$1" ${variants[i]} -c -x c - -o "$i.o" <<<"int f$i(void) { return 0; }"
  done
  for i in "${!variants[@]}"; do
    for j in "${!variants[@]}"; do
      ((i != j)) || continue
      arm-linux-gnueabihf-ld "$2" -e 0 "$i.o" "$j.o" -o gnu
      ferry ld -e 0 "$i.o" "$j.o" -o ours
      expect_equal "${variants[i]} + ${variants[j]}: $(describe ours)" \
        "${variants[i]} + ${variants[j]}: $(describe gnu)"
    done
  done
}

merges_like_gnu arm-linux-musleabihf -EL -march=armv6{,k,kz} '-march=armv6t2 -mfpu=vfp' \
  '-march=armv7-a -mfpu=vfpv3' \
  '-march=armv7-a -mfpu=neon' '-mcpu=cortex-a7 -mfpu=vfpv4-d16' '-march=armv8-a -mfpu=neon-fp-armv8'
merges_like_gnu armeb-linux-musleabi -EB -march=armv5te -march=armv7-a -mcpu=cortex-a15
merges_like_gnu arm-linux-musleabi -EL -mcpu=cortex-m{0,3} \
  '-mfloat-abi=softfp -mcpu=cortex-m'{'4 -mfpu=fpv4-sp-d16','7 -mfpu=fpv5-d16'}

echo 'float half(float x) { return x; }' >half.c
echo 'float same(float x) { return x; }' >same.c
echo 'bx lr' >return.s
ferry --target=arm-linux-musleabi -c half.c -o soft.o
ferry --target=arm-linux-musleabi -c return.s
ferry --target=arm-linux-musleabihf -c same.c -o hard.o
conflict='hard.o passes floating-point arguments in VFP registers, but soft.o does not'
expect_error "$conflict" ferry ld -e 0 soft.o hard.o -o mixed
expect_error "$conflict" ferry ld -r hard.o return.o soft.o -o mixed
expect_absent mixed

# Assembly says nothing about its arguments, and goes with either.
expect_silent ferry ld -r return.o hard.o -o partial.o
describe partial.o | expect_match 'Tag_ABI_VFP_args: VFP registers'
for lto in -flto -flto=thin; do
  ferry --target=arm-linux-musleabihf "$lto" -c half.c -o bitcode.o
  expect_silent ferry ld -e half bitcode.o hard.o -o program
done
