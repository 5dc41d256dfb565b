#include <hip/hip_runtime.h>

extern "C" __global__ void describe(unsigned *next, unsigned recordSize, unsigned long *records) {
  unsigned long *out = records + atomicAdd(next, 1U) * recordSize;
  *out++ = warpSize;
  *out++ = __lane_id();
  const unsigned axes[3][4] = {{threadIdx.x, blockIdx.x, blockDim.x, gridDim.x},
                               {threadIdx.y, blockIdx.y, blockDim.y, gridDim.y},
                               {threadIdx.z, blockIdx.z, blockDim.z, gridDim.z}};
  for (const auto &axis : axes)
    for (unsigned value : axis)
      *out++ = value;
}
