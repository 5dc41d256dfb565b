#!/usr/bin/env bash
# Several sources, objects and libraries make one code object.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

cat >main.cl <<'END'
float twice(float);
kernel void helper(global float *x);
kernel void first(global float *x) { x[0] = twice(sin(x[0])); helper(x); }
END
cat >helper.cl <<'END'
float unused(float x) { return x + 1; }
kernel void helper(global float *x) {
  local float cells[100];
  cells[get_local_id(0)] = x[1];
  barrier(CLK_LOCAL_MEM_FENCE);
  x[1] = sin(cells[5]);
}
END
echo 'float twice(float x) { return 2 * x; }' >twice.c
link() { gpu -mcpu=gfx942 -O2 "$@"; }

expect_silent link main.cl helper.cl twice.c -o sources.hsaco
expect_silent link -c main.cl helper.cl twice.c
expect_silent link main.o helper.o twice.o -o objects.hsaco
ferry ar rc libparts.a helper.o twice.o
expect_silent link main.cl -L. -lparts -o library.hsaco
for result in sources objects library; do
  expect_complete $result.hsaco first helper
  expect_equal "$(functions_in $result.hsaco)" "first helper"
  # The caller's resources cover what it reaches in the other file.
  expect_equal "$(field $result.hsaco '[.gpus[].kernels[] | .ldsBytes, .dynamicStack]')" \
    '[400,false,400,false]'
done

expect_error 'undefined.* symbol: twice' link main.o helper.o -o bad.hsaco
expect_error 'duplicate symbol: helper' link helper.o helper.cl -o bad.hsaco
expect_absent bad.hsaco

# Code for another GPU, or in another mode, would link without a word.
expect_error "'main.o'.* compiled for gfx942 .*not for gfx90a" gpu -mcpu=gfx90a main.o libparts.a
expect_error "'libparts.a'.* compiled for gfx942 " gpu -mcpu=gfx90a main.cl libparts.a
expect_error 'conflicting values.*gfx942' gpu -mcpu=gfx90a main.cl -L. -lparts
expect_error 'v5\), not for .*v6\)' link -mcode-object-version=6 main.o libparts.a
gpu -mcpu=gfx1100 -mwavefrontsize64 -c twice.c -o wide.o
expect_error 'wave64.* not for .*wave32' gpu -mcpu=gfx1100 main.cl helper.cl wide.o
expect_error 'linked already' link main.cl objects.hsaco
expect_absent a.out

cat >caller.hip <<'END'
extern __device__ int counter;
__device__ int next();
extern "C" __global__ void caller(int *out) { *out = next() + counter; }
END
cat >callee.hip <<'END'
__device__ int counter;
__device__ int next() { return ++counter; }
END
link -c callee.hip
expect_silent link caller.hip callee.o -o hip.hsaco
expect_complete hip.hsaco caller

# The runtime tells printf's formats apart by their numbers.
for name in one two; do
  echo "kernel void $name(int n) { if (n) printf(\"$name %d\", n); else printf(\"no $name\"); }" >$name.cl
done
for level in -O0 -O2; do
  expect_silent link $level one.cl two.cl -o printf.hsaco
  expect_complete printf.hsaco one two
  llvm-readelf-22 --notes printf.hsaco >notes
  expect_equal "$(sed -En "s/^ *- '([0-9]+):.*/\1/p" notes | xargs)" "1 2 3 4"
  expect_equal "$(grep -c hidden_printf_buffer notes)" 2
done

# Assembly from -S goes back in.
link -S helper.cl
expect_equal "$(grep -c '^__clang_ocl_kern_imp.*:' helper.s || true)" 0
link -c helper.s -o assembled.o
expect_silent link assembled.o -o assembled.hsaco
expect_complete assembled.hsaco helper
expect_error "'assembled.o'.* compiled for gfx942, not for gfx90a" gpu -mcpu=gfx90a assembled.o
expect_no_temporaries
