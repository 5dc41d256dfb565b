#!/usr/bin/env bash
# OpenCL C: each version's library, printf, and the math options.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

cat >common.cl <<'END'
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void common(global float4 *x, global half *h, global int *count, local float *shared) {
  float4 whole;
  float cosine, own[4];
  x[0] = fract(x[1], &whole) + whole + sincos(x[2].x, &cosine) + cosine;
  vstore4(x[3], 0, own);
  shared[get_local_id(0)] = own[count[1]] + vload_half(0, h);
  barrier(CLK_LOCAL_MEM_FENCE);
  h[1] = exp(h[2]) + convert_half(shared[0]);
  printf("%d\n", atomic_inc(count));
}
END
for version in 1.2 2.0 3.0; do
  expect_silent gpu -mcpu=gfx942 -cl-std=CL$version common.cl -o k.hsaco
  expect_complete k.hsaco common
  expect_equal "$(functions_in k.hsaco)" common
  llvm-readelf-22 --notes k.hsaco | tr -d ' \n' >notes
  expect_match "language_version:-${version%.*}-${version#*.}" notes
  expect_match 'hidden_printf_buffer.*amdhsa.printf:.*%d' notes
done

cat >generic.cl <<'END'
global atomic_int total;
kernel void generic_space(global int *x, read_only pipe int in) {
  int expected;
  read_pipe(in, &expected);
  atomic_compare_exchange_strong(&total, &expected, x[get_global_linear_id()]);
  x[0] = atomic_fetch_add_explicit(&total, 1, memory_order_relaxed, memory_scope_device);
  x[1] = to_local(x) != 0;
}
END
for version in 2.0 3.0; do
  expect_silent gpu -mcpu=gfx1100 -cl-std=CL$version generic.cl -o k.hsaco
  expect_complete k.hsaco generic_space
done

# The library's own code changes with each option. Leaving the optimizer off keeps it in sight.
cat >math.cl <<'END'
kernel void math(global float *x) { x[0] = hypot(x[1], x[2]) + cbrt(x[3]) + tgamma(x[4]) + pow(x[5], x[6]); }
END
library_code() {
  gpu -mcpu=gfx942 -O0 -S -emit-llvm "$@" math.cl -o - |
    sed -n '/^define internal.*__ocml/,/^}/p' | grep -v '^define' | sed 's/ #[0-9]*//' | cksum
}
plain=$(library_code)
for option in -cl-{denorms-are-zero,finite-math-only,unsafe-math-optimizations,fast-relaxed-math}; do
  [[ $(library_code "$option") != "$plain" ]] || fail "$option leaves the library as it was"
done
gpu -mcpu=gfx942 -O0 -S -emit-llvm -cl-denorms-are-zero math.cl -o flushed.ll
expect_no_match '"denormal-fp-math[^=]*="dynamic' flushed.ll
gpu -mcpu=gfx942 -S -cl-denorms-are-zero math.cl -o - | expect_match 'float_denorm_mode_32 0'
gpu -mcpu=gfx942 -S math.cl -o - | expect_match 'float_denorm_mode_32 3'

echo 'kernel void root(global float *x) { *x = sqrt(*x); }' >root.cl
gpu -mcpu=gfx942 -S root.cl -o - | expect_no_match v_fma_f32
gpu -mcpu=gfx942 -S -cl-fp32-correctly-rounded-divide-sqrt root.cl -o - | expect_match v_fma_f32
