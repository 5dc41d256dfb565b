# shellcheck shell=bash
# compiler-rt's builtins for a row with no operating system, and atomics for a single core.

# shellcheck source=sysroots/libs/compiler-rt/builtins.sh
source "${BASH_SOURCE[0]%/*}/builtins.sh"
FLAGS=("${BARE_METAL_FLAGS[@]}" -DNDEBUG -ffreestanding)

choose_for_thumb1() {
  choose "$src"/arm/{aeabi_*,{divsi3,udivsi3,comparesf2,addsf3}.S,{fnan2,fnorm2,funder}.c} \
    "$src/arm/thumb1/mulsf3.S"
}

build() {
  copy_and_patch
  choose_portable
  if holds '__ARM_ARCH_ISA_THUMB == 1'; then
    choose_for_thumb1
  elif [[ ${ROW_backend:?} == arm ]]; then
    FLAGS+=(-mimplicit-it=always)
    choose_for_arm
  elif [[ $ROW_backend == aarch64 ]]; then
    choose "$src/aarch64/fp_mode.c"
  else
    choose_for_mips
  fi
  # These need an operating system or an unwinder.
  drop sync clear_cache emutls enable_execute_stack eprintf gcc_personality_v0
  compile_into objects "${routines[@]}" own/additions/atomics.c
  # These serve a program that has its own memcpy. picolibc has both names, and must not clash.
  find objects -name 'aeabi_mem*.o' -exec ./ferry objcopy --weaken {} \;
  archive "out/$TRIPLE/clang/lib/${ROW_llvmTriple:?}/libclang_rt.builtins.a" objects/*.o
}
