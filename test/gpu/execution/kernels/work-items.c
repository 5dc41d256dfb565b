#include <gpuintrin.h>

__gpu_kernel void describe(unsigned *next, unsigned recordSize, unsigned long *records) {
  unsigned long *out = records + __atomic_fetch_add(next, 1, __ATOMIC_RELAXED) * recordSize;
  *out++ = __gpu_num_lanes();
  *out++ = __gpu_lane_id();
  for (int axis = 0; axis < 3; ++axis) {
    *out++ = __gpu_thread_id(axis);
    *out++ = __gpu_block_id(axis);
    *out++ = __gpu_num_threads(axis);
    *out++ = __gpu_num_blocks(axis);
  }
}
