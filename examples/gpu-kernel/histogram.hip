#include <hip/hip_runtime.h>

/// Adds to counts[b] how often the byte b occurs. Each group counts in its own fast memory first.
extern "C" __global__ void histogram(const unsigned char *bytes, size_t size, unsigned *counts) {
  __shared__ unsigned groupCounts[256];
  for (unsigned value = threadIdx.x; value < 256; value += blockDim.x)
    groupCounts[value] = 0;
  __syncthreads();

  const size_t stride = size_t{gridDim.x} * blockDim.x;
  for (size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < size; i += stride)
    atomicAdd(&groupCounts[bytes[i]], 1);
  __syncthreads();

  for (unsigned value = threadIdx.x; value < 256; value += blockDim.x)
    atomicAdd(&counts[value], groupCounts[value]);
}
