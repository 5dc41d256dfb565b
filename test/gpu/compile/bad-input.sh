#!/usr/bin/env bash
# Each mistake gets a message that names it, and leaves no output.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

write_waves
# refused PATTERN FLAG...
refused() {
  expect_error "$1" gpu "${@:2}" -o out
  expect_no_match 'internal failure|error in backend' "$SCRATCH/stderr"
  expect_absent out
}

for source in wave.cl wave.c wave.hip; do
  refused 'no GPU chosen' $source
  refused "unknown GPU 'gfx999'.* gfx942," -mcpu=gfx999 $source
  refused 'gfx11-generic needs code object version 6' -mcpu=gfx11-generic \
    -mcode-object-version=5 $source
done
refused "unknown GPU 'sm_80'" --offload-arch=gfx942,sm_80 wave.cl
refused "unknown GPU ''" -mcpu= wave.cl
refused "unsupported GPU 'gfx803'" -mcpu=gfx803 wave.cl
refused 'gfx1100 has no xnack' -mcpu=gfx1100:xnack+ wave.cl
refused "'xnack' is none of" -mcpu=gfx942:xnack wave.cl
refused 'sets xnack twice' -mcpu=gfx942:xnack+:xnack- wave.cl
refused 'could not choose between' --offload-arch=gfx90a,gfx90a:xnack+ wave.cl
refused 'not both' -mcpu=gfx942 --offload-arch=gfx1100 wave.cl
refused 'gfx942 has no wave32' -mcpu=gfx942 -mno-wavefrontsize64 wave.cl
refused 'choose 5 or 6' -mcpu=gfx942 -mcode-object-version=4 wave.cl
refused 'no GPU chosen' --offload-arch=gfx942 --no-offload-arch=all wave.hip
refused "'-march=gfx1100' is not supported" -mcpu=gfx942 -march=gfx1100 wave.c
refused "'-fhip-emit-relocatable' is not supported" -mcpu=gfx942 -fhip-emit-relocatable wave.hip
refused 'for one GPU' --offload-arch=gfx942,gfx1100 -S wave.cl
refused 'cannot specify -o' -mcpu=gfx942 -c wave.cl wave.c
refused "no such file.*missing.cl" -mcpu=gfx942 missing.cl
refused "cannot read 'missing.o'" -mcpu=gfx942 missing.o
refused "unknown argument.*-fnonsense" -mcpu=gfx942 -fnonsense wave.cl
refused "put '-x hip' before it" -mcpu=gfx942 kernel.cu

# with_c BODY: writes k.c.
with_c() { printf '#include <gpuintrin.h>\n%s\n' "$1" >k.c; }

with_c '[[clang::loader_uninitialized]] static __gpu_local volatile char cells[SIZE];
__gpu_kernel void k(int i) { cells[i] = 1; }'
refused 'local memory \(65537\) exceeds limit \(65536\)' -mcpu=gfx942 -DSIZE=65537 k.c
refused 'local memory \(65537\) exceeds limit \(65536\)' -mcpu=gfx1100 -DSIZE=65537 k.c wave.cl
refused 'local memory \(163841\) exceeds limit \(163840\)' -mcpu=gfx950 -DSIZE=163841 k.c
expect_silent gpu -mcpu=gfx950 -DSIZE=163840 k.c -o fits

with_c 'int printf(const char *, ...); void *malloc(unsigned long); int rand(void);
__gpu_kernel void k(void **out) { printf("%d", rand()); *out = malloc(4); }'
for level in -O0 -O2; do
  refused 'undefined.* symbol: printf$' -mcpu=gfx942 $level k.c
  expect_match 'symbol: malloc$' "$SCRATCH/stderr"
  expect_match 'symbol: rand$' "$SCRATCH/stderr"
done
with_c '#include <stdio.h>'
refused "'stdio.h' file not found" -mcpu=gfx942 k.c
echo '__global__ void k() { exit(1); }' >k.hip
refused "call to __host__ function from __global__" -mcpu=gfx942 k.hip

with_c '_Thread_local int count; __gpu_kernel void k(int *out) { *out = ++count; }'
refused "'count' is thread-local" -mcpu=gfx942 k.c

with_c '__gpu_kernel void k(int *x) { static void *t[] = {&&a, &&b}; goto *t[*x]; a: x[1] = 1; b:; }'
for flags in -O0 -O2 -c; do
  refused "'k' uses computed goto" -mcpu=gfx942 -g $flags k.c
done
for builtin in 'frame_address(0)' 'dwarf_cfa()'; do
  with_c "__gpu_kernel void k(void **x) { *x = __builtin_$builtin; }"
  refused "'k' uses __builtin_${builtin%(*}" -mcpu=gfx942 k.c
done

# The back end has no double-precision pow or sin of its own.
with_c '__gpu_kernel void k(double *x) { *x = __builtin_pow(x[1], x[2]) + __builtin_sin(x[3]); }'
refused 'undefined.* symbol: __ocml_pow_f64' -mcpu=gfx942 -O2 -nogpulib k.c
gpu -mcpu=gfx942 -O2 -S -emit-llvm -nogpulib k.c
expect_silent gpu -mcpu=gfx942 k.ll -o later
expect_complete later k
gpu -O2 -c -emit-llvm -nogpulib k.c -o raw.o
ferry ar rc libraw.a raw.o
refused "'raw.o' is bitcode that ferry has not compiled for a GPU" -mcpu=gfx942 raw.o
refused 'raw.o.* is bitcode that' -mcpu=gfx942 wave.cl -L. -Wl,--whole-archive -lraw
gpu -mcpu=gfx942 -c -x ir raw.o -o prepared.o
expect_silent gpu -mcpu=gfx942 prepared.o -o later
expect_complete later k

cat >image.cl <<'END'
kernel void k(read_only image2d_t in, global float4 *out) { *out = read_imagef(in, (int2)(0, 0)); }
END
refused 'uses images, which gfx942 has no instructions for' -mcpu=gfx942 image.cl
gpu -mcpu=gfx90a -S image.cl -o - | expect_match image_load
expect_no_temporaries
