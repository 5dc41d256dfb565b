#!/usr/bin/env bash
# The usual flags of a compiler work for GPUs too.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

echo '#define FACTOR 2' >factor.h
printf '\xef\xbb\xbf#include "factor.h"\r\nkernel void k(global int *x) { *x *= FACTOR; }\r\n' >k.cl

gpu -E k.cl | expect_match '\*x \*= 2;'
expect_silent gpu --offload-arch=gfx942,gfx1100 -fsyntax-only k.cl
gpu -mcpu=gfx942 -M k.cl | expect_match '^k.o: k.cl'

for gpus in gfx942 gfx942,gfx1100; do
  gpu --offload-arch=$gpus -MMD k.cl -o out.hsaco
  expect_equal "$(cat out.d)" "out.hsaco: k.cl factor.h"
  gpu --offload-arch=$gpus -MMD -MF deps -MT all -c k.cl
  expect_equal "$(cat deps)" "all: k.cl factor.h"
  rm out.d deps
done

gpu -mcpu=gfx942 k.cl
expect_complete a.out k
gpu -mcpu=gfx942 -x cl - -o piped <k.cl
expect_complete piped k
gpu -mcpu=gfx942 -c -emit-llvm k.cl
gpu -mcpu=gfx942 k.bc -o again
expect_complete again k
expect_error 'does not work for OpenCL' gpu -mcpu=gfx942 -save-temps k.cl
echo '__attribute__((amdgpu_kernel)) void k(double *x) { *x = __builtin_sin(*x); }' >k.c
gpu -mcpu=gfx942 -save-temps k.c -o kept
expect_complete kept k
expect_match s_endpgm k.s

gpu --offload-arch=gfx942,gfx1100 -### k.cl -o dry 2>plan
expect_equal "$(grep -c '^ "' plan)" 5
expect_absent dry

gpu -mcpu=gfx942 -fglobal-isel -mllvm -global-isel-abort=1 -### k.cl 2>plan
expect_equal "$(grep -o 'global-isel-abort=.' plan | sort -u)" global-isel-abort=1

echo 'kernel void k(global float *x) { *x = tan(*x); }' >tan.cl
expect_error 'undefined.* symbol: tan\(float\)' gpu -mcpu=gfx942 -nogpulib tan.cl
expect_no_temporaries
