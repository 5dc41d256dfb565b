#include <hip/hip_runtime.h>

extern "C" __global__ void wave(float *values) {
  values[threadIdx.x] = sinf(values[threadIdx.x]);
}
