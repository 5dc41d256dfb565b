# shellcheck shell=bash
# compiler-rt's builtins, crtbegin and crtend, with the atomics that GCC keeps in libatomic.

FLAGS+=(-O2 -DNDEBUG -fno-builtin -fomit-frame-pointer -fvisibility=hidden -DVISIBILITY_HIDDEN)
src=compiler-rt/lib/builtins

copy_and_patch() {
  mkdir -p "${src%/*}"
  cp -RL "llvm/$src" "$src"
  patches | patch -p1 --fuzz=0
}

# The source of each routine, by its name. An architecture's own replaces the portable one.
declare -A routines
choose() {
  local file name
  for file; do
    name=${file##*/}
    routines[${name%.*}]=$file
  done
}

# drop PATTERN...: takes back the routines whose names match.
drop() {
  local name pattern
  for pattern; do
    for name in "${!routines[@]}"; do
      # shellcheck disable=SC2053
      [[ $name != $pattern ]] || unset "routines[$name]"
    done
  done
}

# Files for 128-bit types come out empty where there are none.
choose_portable() {
  choose "$src"/*.c own/additions/sync.c
  drop '*x[fc]*' 'apple_*' 'os_version_*' # For the x87 and for Darwin.
  drop atomic 'crt*'                      # Compiled apart.
  cc -fsyntax-only -x c - <<<'__bf16 supported;' || drop '*bf*'
  if holds 'defined __FLT16_MANT_DIG__'; then
    FLAGS+=(-DCOMPILER_RT_HAS_FLOAT16)
  fi
}

choose_for_arm() {
  choose "$src"/arm/*.[cS]
  drop '*vfp*' 'switch*' chkstk # For Darwin and Windows.
  drop 'sync_*'                 # These need ARMv6K and little-endian pairs; sync.c does not.
  choose "$src/addsf3.c"        # The assembly is meant for Thumb-1.
  if holds '__ARM_ARCH < 7'; then
    choose "$src/divsf3.c" # The assembly uses MLS.
  fi
  if holds __ARM_PCS_VFP; then
    FLAGS+=(-DCOMPILER_RT_ARMHF_TARGET)
  fi
}

choose_for_aarch64() {
  choose "$src"/aarch64/{fp_mode.c,emupac.cpp,sme-abi*,sme-libc-opt-*} "$src/cpu_model/aarch64.c"
  FLAGS+=(-DHAS_ASM_LSE "-I$src" -Illvm/third-party/siphash/include -nostdinc++ -fno-exceptions)

  # lse.S yields one outline atomic for each setting of three macros.
  local variant operation size model
  for variant in {{cas,swp,ldadd,ldclr,ldeor,ldset}_{1,2,4,8},cas_16}_{1..5}; do
    IFS=_ read -r operation size model <<<"$variant"
    printf '#define L_%s\n#define SIZE %s\n#define MODEL %s\n#include "aarch64/lse.S"\n' \
      "$operation" "$size" "$model" >"outline_$variant.S"
  done
  choose outline_*.S
}

choose_for_mips() { :; }

compile_atomics() {
  # Mutexes, because a spin lock wastes a whole time slice on a single core. The symbols are
  # visible so that a program and its shared libraries bind to one copy, with one set of locks.
  local flags=(-D_LIBATOMIC_USE_PTHREAD -DSPINLOCK_COUNT=64 -fvisibility=default)
  if holds '__arm__ && __ARM_ARCH < 6'; then
    # Compiled code calls sync.c for these sizes and takes no lock, so atomic.c has to do the same.
    flags+=('-D__atomic_always_lock_free(size,pointer)=((size) <= 8 && !(pointer))')
  fi
  compile_into objects "${flags[@]}" -Wno-atomic-alignment "$src/atomic.c"
}

build() {
  local lib=out/$TRIPLE/clang/lib/${ROW_llvmTriple:?} part
  copy_and_patch
  choose_portable
  "choose_for_${ROW_backend:?}"
  compile_into objects "${routines[@]}"
  compile_atomics
  archive "$lib/libclang_rt.builtins.a" objects/*.o
  for part in crtbegin crtend; do
    cc -DCRT_HAS_INITFINI_ARRAY -c "$src/$part.c" -o "$lib/clang_rt.$part.o"
  done
}
