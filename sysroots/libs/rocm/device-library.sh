# shellcheck shell=bash
# AMD's device libraries and our small C library, as one archive of bitcode for every GPU.

# The attributes that depend on the GPU or on math flags are left for each kernel's compile to set.
FLAGS+=(-O2 -emit-llvm -nogpulib -Xclang -disable-llvm-passes -Xclang -mcode-object-version=none
  -Xclang -fdenormal-fp-math=dynamic -Xclang -fdenormal-fp-math-f32=dynamic)

compile_bitcode() {
  mkdir -p "$1"
  cc -c "${@:2}"
  mv ./*.bc "$1"
}

compile_patched_files() {
  mkdir -p ockl/src
  cp rocm-source/ockl/src/{dm,hsaqs}.cl ockl/src
  patches | patch -p1 --fuzz=0
  compile_bitcode patched -cl-std=CL2.0 -Wno-atomic-alignment \
    -Irocm-source/{irif/inc,ockl/inc,ockl/src,oclc/inc} ockl/src/*.cl
}

# split_module FILE COUNT: into FILE.0 and so on, by a hash of each symbol's name.
split_module() {
  llvm-split-22 --preserve-locals -j "$2" -o "$1.all" "$1"
  for ((index = 0; index < $2; index++)); do
    opt-22 -passes=strip-dead-prototypes "$1.all$index" -o "$1.$index"
  done
  rm "$1" "$1".all*
}

build() {
  local lib=out/$TRIPLE/lib part
  mkdir -p "$lib" parts
  cp -R own/additions/include "out/$TRIPLE"
  compile_bitcode libc -Iown/additions/include own/additions/*.c
  compile_bitcode complex -Iown/additions/include llvm/compiler-rt/lib/builtins/{mul,div}{s,d}c3.c
  compile_patched_files

  # Clang no longer spells out the generic address space in the names of OpenCL's functions.
  local bitcode=rocm/usr/lib/llvm-17/lib/clang/17/amdgcn/bitcode
  llvm-dis-22 "$bitcode/opencl.bc" -o - | sed 's/PU3AS0/P/g' >opencl.ll
  # additions/corrections.c takes these functions' names.
  llvm-dis-22 "$bitcode/ocml.bc" -o - |
    sed -E 's/@__ocml_(expm1_f32|expm1_f64|log1p_f64|tgamma_f32)\b/&_original/g' >ocml.ll

  # Without --override, llvm-link drops each function that nothing calls yet.
  local modules=(ocml.ll "$bitcode"/{ockl,hip}.bc opencl.ll patched/*.bc)
  llvm-link-22 --suppress-warnings libc/*.bc complex/*.bc "${modules[@]/#/--override=}" -o parts/part
  # Each piece costs a copy of every declaration, so two rounds are far quicker than one. Their
  # counts share no factor, or the second round would not divide anything.
  split_module parts/part 13
  for part in parts/*; do
    split_module "$part" 14
  done
  archive "$lib/device-library.a" parts/*

  # For the -lm and -lc of makefiles.
  archive "$lib/libc.a"
  archive "$lib/libm.a"
}
