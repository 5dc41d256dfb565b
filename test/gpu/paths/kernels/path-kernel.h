// The back end selects other instructions for a value that all lanes share than for one that
// differs between them, so a path has a kernel of each kind. Neither does arithmetic of its own
// that could pass for the path's.
#pragma once

#include <gpuintrin.h>
#include <stdint.h>

#define BITS_AS(Type, value) __builtin_bit_cast(Type, value)
#define INLINE __attribute__((always_inline)) static

#define SCALAR_KERNEL(name)                                                                        \
  __gpu_kernel void name##_scalar(uint64_t a, uint64_t b, uint64_t *result) {                      \
    *result = name(a, b);                                                                          \
  }

#define VECTOR_KERNEL(name)                                                                        \
  __gpu_kernel void name##_vector(const uint64_t *a, const uint64_t *b, uint64_t *results) {       \
    unsigned i = __gpu_thread_id_x();                                                              \
    results[i] = name(a[i], b[i]);                                                                 \
  }

// Each of these heads a function of `a` and `b`.
#define SIGNATURE(name) INLINE uint64_t name(uint64_t a, uint64_t b)
#define PATH(name)                                                                                 \
  SIGNATURE(name);                                                                                 \
  SCALAR_KERNEL(name) VECTOR_KERNEL(name) SIGNATURE(name)
#define SCALAR_PATH(name)                                                                          \
  SIGNATURE(name);                                                                                 \
  SCALAR_KERNEL(name) SIGNATURE(name)
#define VECTOR_PATH(name)                                                                          \
  SIGNATURE(name);                                                                                 \
  VECTOR_KERNEL(name) SIGNATURE(name)
