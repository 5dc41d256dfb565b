#!/usr/bin/env bash
# Each -march and -mcpu that GCC lists, alone and with each of its extensions, has GCC's features,
# or is refused by name.
source "$(dirname "$0")/../lib.sh"

gcc=$TARGET-gcc
case $TARGET in
arm-*)
  common=(-mfloat-abi=softfp -mthumb)
  features='FP|NEON|FEATURE_(FMA|CRC32|CRYPTO|MVE|FP16_SCALAR_ARITHMETIC|DOTPROD)'
  ;;
*)
  common=()
  features='FP|NEON|FEATURE_(AES|SHA2|SHA3|SM4|CRC32|SVE|SVE2|ATOMICS)'
  ;;
esac

# GCC leaves half precision out of __ARM_FP for an FPU that has no doubles.
macros() {
  "$@" -dM -E -xc /dev/null | sed -nE "s/^#define __ARM_($features) /\\1=/p" |
    while IFS='=' read -r name value; do echo "$name=$((value))"; done | sed 's/^FP=6$/FP=4/' |
    sort | xargs
}

# choices FLAG: what GCC offers when it refuses FLAG.
choices() {
  { "$gcc" "$1" -E -xc /dev/null 2>&1 || true; } | sed -n 's/.* are: \([^;]*\).*/\1/p' | xargs -n1 |
    sort -u
}

compared=0
compare() {
  local ours theirs
  "$gcc" "${common[@]}" "$@" -E -xc /dev/null &>/dev/null || return 0
  if ! cc "${common[@]}" "$@" -E -xc /dev/null >/dev/null 2>error; then
    local name=${1#*=}
    expect_match "'(-m(arch|cpu)=)?${name//+/[+]}'|unknown CPU" error
    return
  fi
  ours=$(macros cc "${common[@]}" "$@") theirs=$(macros "$gcc" "${common[@]}" "$@" -w)
  [[ $ours == "$theirs" ]] || record_failure "$*: '$ours', but GCC has '$theirs'"
  compared=$((compared + 1))
}

case $TARGET in
arm-*)
  for flag in -march -mcpu; do
    for name in $(choices $flag=none); do
      # These have an FPU only in Thumb-2, and one that GCC assumes and Clang does not.
      [[ $name =~ ^(armv[78]|armv9|cortex|neoverse) ]] || continue
      # GCC does not know that a Cortex-A5 has VFPv4.
      [[ $name != cortex-a5 ]] || continue
      compare "$flag=$name"
      for extension in $(choices "$flag=$name+none"); do compare "$flag=$name+$extension"; done
    done
  done
  for flags in -march=armv7-a+{simd+vfpv4-d16,neon-vfpv4+nosimd,simd+nofp+fp} \
    -march=armv8.2-a+{fp16+nofp,crypto+nocrypto} '-march=armv7-a+simd -mfpu=vfpv3-d16' \
    '-mcpu=cortex-a15 -march=armv7-a+fp' '-march=armv7e-m+fp -mcpu=cortex-m7'; do
    # shellcheck disable=SC2086
    compare $flags
  done
  ((compared > 250))
  expect_silent cc "${common[@]}" -march=armv7-a+mp+sec -c -x assembler - <<<'pldw [r0]; smc #0'
  cc -marm -march=armv7-r+fp+idiv -O2 -S -xc - -o - <<<'int f(int a, int b) { return a / b; }' |
    expect_match sdiv
  ;;
*)
  for name in $(choices -mcpu=none); do
    [[ $name =~ ^(cortex|neoverse) ]] || continue
    compare "-mcpu=$name"
    compare "-mcpu=$name+crypto"
  done
  ((compared > 40))
  ;;
esac
