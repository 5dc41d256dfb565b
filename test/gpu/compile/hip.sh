#!/usr/bin/env bash
# HIP files as they are written for hipcc, host code and all.
# shellcheck source=test/gpu/compile/gpu.sh
source "$(dirname "$0")/gpu.sh"

cat >program.hip <<'END'
#include <hip/hip_runtime.h>

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>

#include <array>
#include <cassert>
#include <complex>
#include <iostream>
#include <limits>
#include <vector>

__constant__ float scale;

template <class T> __global__ void work(T *x, std::complex<T> *c) {
  extern __shared__ float shared[];
  std::array<T, 2> pair{std::sin(x[0]), std::numeric_limits<T>::max()};
  assert(x[1] > 0);
  printf("%d\n", int(threadIdx.x));
  c[0] *= c[1];
  int *numbers = new int[3]{int(__smid()), int(clock64()), __syncthreads_count(x[2] > 0)};
  cooperative_groups::this_grid().sync();
  atomicAdd(x, std::min(pair[0], pair[1]) + shared[numbers[int(x[3])]] * scale);
  delete[] numbers;
}

int main() {
  std::vector<float> host(64);
  float *device;
  if (hipMalloc(&device, host.size() * sizeof(float)) != hipSuccess)
    std::cerr << "no memory\n";
  work<float><<<1, 64>>>(device, nullptr);
}
END
strace -f -o trace -e trace=open,openat "$FERRY" --target=amdgcn-amd-amdhsa -mcpu=gfx950 \
  program.hip -o k.hsaco 2>messages
expect_equal "$(cat messages)" ""
expect_complete k.hsaco _Z4workIfEvPT_PNSt3__17complexIS0_EE
llvm-nm-22 --dynamic k.hsaco | expect_match ' scale$'
llvm-readelf-22 --notes k.hsaco | expect_match hidden_hostcall_buffer
expect_match "$TREE.*hip_runtime.h" trace
grep -vF "$TREE" trace | expect_no_match '"/(usr|opt)/'

# The registers that tell where a wave runs differ from GPU to GPU.
cat >where.cpp <<'END'
#include <hip/hip_runtime.h>
static_assert(warpSize == WAVE);
__global__ void where(unsigned *out) { *out = __smid(); }
END
gpu --genco -mcpu=gfx1201 -DWAVE=32 -S -x hip where.cpp
expect_match 'hwreg\(HW_REG_(WAVE_)?HW_ID1' where.s
gpu -mcpu=gfx950 -DWAVE=64 -S -x hip where.cpp
expect_match 'hwreg\(HW_REG_XCC_ID' where.s
