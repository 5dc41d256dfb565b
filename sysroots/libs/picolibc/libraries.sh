# shellcheck shell=bash
# libc.a, and the libraries that firmware for newlib expects beside it. docs/bare-metal.md says
# which link takes which.

# shellcheck disable=SC2034
FLAGS=("${BARE_METAL_FLAGS[@]}" -D_DEFAULT_SOURCE -Wall -Werror)

src=own/additions
lib=out/$TRIPLE/lib

# library NAME [FLAG...] FILE...: compiles the files and adds them to libNAME.a.
library() {
  compile_into "$1" "${@:2}"
  archive "$lib/lib$1.a" "$1"/*.o
}

split_system_calls() {
  local line
  mkdir calls
  while read -r line; do
    [[ $line =~ ^CALL\([a-z_]+,\ ([a-z]+) ]] || continue
    printf '#include "%s"\n%s\n' "../$src/libc/system-call.h" "$line" >"calls/${BASH_REMATCH[1]}.c"
  done <"$src/libc/system-calls.def"
}

build() {
  local cpu=${ROW_backend:?} protocol=arm
  case $ROW_backend,${ROW_cpu:?} in
  arm,*-a) cpu=cortex-a ;;
  arm,*) cpu=cortex-m ;;
  mips,*) protocol=mips ;;
  esac
  split_system_calls
  mkdir -p "$lib"
  cp from-picolibc-objects/libc.a "$lib"
  library c -fno-builtin calls/*.c "$src"/libc/*.c
  library nosys -DNOSYS calls/*.c "$src/nosys-exit.c"
  library nano "$src"/nano-*.c
  library semihost "$src"/semihost/{files,process,"$protocol"}.c
  library qemu "$src"/qemu/{start,fault,"$cpu"}.c
  cp "$src/qemu/qemu.ld" "$lib"
  if [[ $cpu == cortex-m ]]; then
    library crt0 "$src/crt0.c"
  else
    archive "$lib/libcrt0.a"
  fi

  # Names that makefiles for GCC use. What they stand for is in libc.a.
  archive "$lib/libm.a"
  echo 'INPUT(-lc)' | tee "$lib"/lib{g,c_nano}.a >"$lib/libg_nano.a"
  ln -s libsemihost.a "$lib/librdimon.a"
  ln -s "../clang/lib/${ROW_llvmTriple:?}/libclang_rt.builtins.a" "$lib/libgcc.a"
  ln -s libgcc.a "$lib/libatomic.a"
}
