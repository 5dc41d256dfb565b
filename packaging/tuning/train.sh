#!/usr/bin/env bash
# train.sh EXECUTABLE: the work that ferry is profiled on. None of it is in the benchmark.
# tuning.cmake sets the variables. Each call of ferry runs in a subfolder of TRAINING_DIR of its
# own, because an executable that BOLT has instrumented writes its counts there.
set -euo pipefail
tests=$(realpath "$(dirname "$0")/../../test")
ferry=${TRAINING_DIR:?}/bin/ferry
rm -rf "$TRAINING_DIR"
mkdir -p "$TRAINING_DIR/bin"
ln "$1" "$ferry"
ln -s "${STAGE:?}/lib" "$TRAINING_DIR/lib"
cd "$TRAINING_DIR"
unset MAKEFLAGS

# call ARGS...: `made` becomes the folder with its output.
call() {
  made=$(mktemp --directory --tmpdir="$PWD")
  (cd "$made" && "$ferry" "$@" -w)
}

interpreter=("${MUJS_DIR:?}"/{js*,main,regexp,utf}.c)
compressor=("${BZIP2_DIR:?}"/{blocksort,bzip2,bzlib,compress,crctable,decompress,huffman,randtable}.c)
support=${LLVM_SOURCE_DIR:?}/llvm/lib/Support
demangler=$LLVM_SOURCE_DIR/llvm/lib/Demangle
kernels=$tests/gpu/execution/kernels

train_start_up() {
  local program
  for program in setjmp signals start-and-exit tls; do
    call "$1" -O2 -g -MD -c "$tests/programs/$program.c"
    call "$1" "$tests/programs/$program.c"
  done
  call "$1" -E "$tests/programs/linux-headers.c" -o preprocessed.i
}

train_c() {
  call "$1" -O2 -c "$MUJS_DIR"/{one,main}.c
  call "$1" "$made"/*.o -lm
  call "$1" -O0 -g -Wall -Wextra "${interpreter[@]}" -lm
  call "$1" -O2 -c "${interpreter[@]}" "${compressor[@]}"
  call "$1" -Os -g -fPIC -ffunction-sections -S "${compressor[@]}"
  call "$1" -shared -Wl,--gc-sections "$made"/*.s
}

train_cxx() {
  local library=(c++ "$1" -I "${LLVM_PREFIX:?}/include" -DNDEBUG -c)
  call c++ "$1" -std=c++20 -O0 -g "$tests/cxx/features.cpp"
  call "${library[@]}" -O2 "$support/$2.cpp"
}

train_gpu() {
  local gpu=(--target=amdgcn-amd-amdhsa -O2) kernel
  for kernel in algorithms.cl atomics.cl half.cl math.cl printf.cl work-items.c; do
    call "${gpu[@]}" "-mcpu=$1" "$kernels/$kernel"
  done
  call "${gpu[@]}" "--offload-arch=$1,$2" "$kernels/algorithms.hip"
}

train_cpu() {
  train_start_up "$1"
  train_c "$1"
  train_cxx "$1" "$2"
}

# What does not depend on the back end is done once.
train_the_rest() {
  call "$3" -O2 -flto "${compressor[@]}"
  call "$1" -O2 -g -I "${MIMALLOC_DIR:?}/include" -c "$MIMALLOC_DIR/src/static.c"
  call c++ "$2" -O2 -g -I "$LLVM_PREFIX/include" -c "$demangler/MicrosoftDemangle.cpp"
  call --target=arm-none-eabi -mcpu=cortex-m4 -Og -g -c "$MUJS_DIR"/{jsdtoa,jslex,regexp}.c
  train_gpu gfx90a gfx1030
  train_gpu gfx1100 gfx942
}

read -ra triples <<<"${TRIPLES:?}"
targets=("${triples[@]/#/--target=}")
jobs=()
train_cpu "${targets[0]}" JSON & jobs+=($!)
train_cpu "${targets[1]}" YAMLParser & jobs+=($!)
train_cpu "${targets[2]}" Mustache & jobs+=($!)
train_the_rest "${targets[@]}" & jobs+=($!)
for job in "${jobs[@]}"; do wait "$job"; done
