#include <gpuintrin.h>

__gpu_kernel void saxpy(unsigned count, float a, const float *x, float *y) {
  unsigned i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  if (i < count)
    y[i] += a * x[i];
}
