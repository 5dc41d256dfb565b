// One spelling for what OpenCL C, C and HIP each spell their own way, so that a kernel is written
// once and built as all three. Each definition goes straight to the language's own facility, which
// is the thing under test.
#pragma once

#if defined(__OPENCL_C_VERSION__)

#define KERNEL kernel void
#define DEVICE static
#define GLOBAL global
#define SHARED local
#define CONSTANT constant
#define LOCAL_ID(axis) ((unsigned)get_local_id(AXIS_##axis))
#define GROUP_ID(axis) ((unsigned)get_group_id(AXIS_##axis))
#define GROUP_SIZE(axis) ((unsigned)get_local_size(AXIS_##axis))
#define BARRIER() barrier(CLK_LOCAL_MEM_FENCE)
#define ATOMIC_ADD(pointer, value) atomic_add(pointer, value)
enum { AXIS_x, AXIS_y, AXIS_z };

#elif defined(__HIP__)

#include <hip/hip_runtime.h>
#define KERNEL extern "C" __global__ void
#define DEVICE static __device__
#define GLOBAL
#define SHARED __shared__
#define CONSTANT __constant__
#define LOCAL_ID(axis) (threadIdx.axis)
#define GROUP_ID(axis) (blockIdx.axis)
#define GROUP_SIZE(axis) (blockDim.axis)
#define BARRIER() __syncthreads()
#define ATOMIC_ADD(pointer, value) atomicAdd(pointer, value)

#else

#include <gpuintrin.h>
#define KERNEL __gpu_kernel void
#define DEVICE static
#define GLOBAL
#define SHARED [[clang::loader_uninitialized]] static __gpu_local
#define CONSTANT const
#define LOCAL_ID(axis) __gpu_thread_id_##axis()
#define GROUP_ID(axis) __gpu_block_id_##axis()
#define GROUP_SIZE(axis) __gpu_num_threads_##axis()
#define BARRIER() __gpu_sync_threads()
#define ATOMIC_ADD(pointer, value) __atomic_fetch_add(pointer, value, __ATOMIC_RELAXED)

#endif

#define GLOBAL_ID(axis) (GROUP_ID(axis) * GROUP_SIZE(axis) + LOCAL_ID(axis))
