#!/bin/bash
# The linker refuses and warns about mixed ARM attributes exactly where GNU ld does.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

# object NAME TAG,VALUE...
object() { printf '.eabi_attribute %s\n' "${@:2}" | arm-linux-gnueabihf-as -o "$1.o"; }

# verdict LINKER ARGUMENTS...: prints what it complains about, and the sizes that the output states.
verdict() {
  local text
  if text=$("$@" -e 0 -o out 2>&1); then
    [[ $text != *enums* ]] || echo enums
    [[ $text != *wchar_t* ]] || echo wchar_t
    readelf -A out | sed -nE '/enum_size|wchar_t/p'
  else
    grep -oE 'conflicting (architecture profiles|CPU architectures)|VFP register' <<<"$text" ||
      echo refused
  fi
}

like_gnu() {
  expect_equal "$*: $(verdict ferry ld "$@")" "$*: $(verdict arm-linux-gnueabihf-ld "$@")"
}

all_pairs() {
  local first second
  for first; do
    for second; do like_gnu "$first" "$second"; done
  done
}

for size in 0 1 2 3; do object enum$size Tag_ABI_enum_size,$size; done
for size in 0 2 4; do object wchar$size Tag_ABI_PCS_wchar_t,$size; done
for profile in A R M S; do object profile$profile Tag_CPU_arch,10 "Tag_CPU_arch_profile,'$profile'"; done
for arch in 1 2 8 10 11 13 14 16 17 21 22; do object arch$arch Tag_CPU_arch,$arch; done
object soft Tag_ABI_FP_number_model,3
object hard Tag_ABI_FP_number_model,3 Tag_ABI_VFP_args,1

all_pairs enum?.o
all_pairs wchar?.o
all_pairs profile?.o arch10.o
all_pairs arch*.o
like_gnu enum3.o enum1.o enum2.o
like_gnu profileS.o profileA.o profileR.o
like_gnu -r profileA.o profileM.o
for option in --no-{enum,wchar}-size-warning -no-enum-size-warning --no-warn-mismatch; do
  like_gnu "$option" enum{1,2}.o wchar{2,4}.o
done
like_gnu --no-warn-mismatch profile{A,M}.o soft.o hard.o
expect_error 'enum2.o uses 32-bit enums, but enum1.o uses variable-size' \
  ferry ld --fatal-warnings -e 0 enum{1,2}.o

# Each object is named, but an archive only once.
cp enum2.o again.o
ferry ar rc library.a enum2.o again.o
expect_equal "$(ferry ld -e 0 enum1.o enum2.o again.o 2>&1 | wc -l)" 2
expect_equal "$(ferry ld -e 0 enum1.o --whole-archive library.a 2>&1 | wc -l)" 1

# ferry's own libraries suit every CPU that the driver picks them for.
write_hello
for choice in arm-none-eabi:cortex-m{0,3,4,23,33,55} armv7a-none-eabihf:cortex-{a7,a53,r5,r52} \
  arm-linux-musleabi:{arm926ej-s,cortex-a9,cortex-r5} arm-linux-gnueabihf:cortex-a15; do
  for lto in -fno-lto -flto -flto=thin; do
    expect_silent ferry "--target=${choice%:*}" "-mcpu=${choice#*:}" $lto hello.c
  done
done
for lto in -fno-lto -flto; do
  ferry --target=thumbv7m-none-eabi $lto -fshort-wchar -fno-short-enums hello.c 2>warnings
  expect_match '2-byte wchar_t' warnings
  expect_match '32-bit enums' warnings
done
ferry --target=armv7-linux-musleabi -mcpu=cortex-a9 -fno-pic -c hello.c
expect_error 'conflicting architecture profiles' ferry --target=thumbv7m-none-eabi hello.o
