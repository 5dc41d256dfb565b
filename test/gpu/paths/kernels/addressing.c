#include "path-kernel.h"

// `table` starts some way into the buffer, so that offsets of both signs are valid.
#define LOOKUP(name, index, expression)                                                            \
  __gpu_kernel void name(const uint64_t *restrict buffer, const uint32_t *restrict keys,           \
                         uint64_t *restrict results) {                                             \
    const uint64_t *table = buffer + 128;                                                          \
    uint32_t key = keys[index];                                                                    \
    results[index] = expression;                                                                   \
  }
#define SCALAR_LOOKUP(name, expression) LOOKUP(name, __gpu_block_id_x(), expression)
#define VECTOR_LOOKUP(name, expression) LOOKUP(name, __gpu_thread_id_x(), expression)
#define AT_BYTE(offset) (*(const uint64_t *)((const char *)table + (offset)))

SCALAR_LOOKUP(scalarImmediate, table[5] + key)
SCALAR_LOOKUP(scalarRegister, AT_BYTE(key % 256 * 8))
SCALAR_LOOKUP(scalarNegative, (buffer + __builtin_elementwise_max(key % 256, 3U))[-3])
SCALAR_LOOKUP(scalarFar, table[0x20001] + key)

VECTOR_LOOKUP(globalBaseAndOffset, (&AT_BYTE(key % 256 * 8))[5])
VECTOR_LOOKUP(globalNegative, (buffer + __builtin_elementwise_max(key % 256, 3U))[-3])
VECTOR_LOOKUP(globalSignedIndex, table[(int8_t)key])
VECTOR_LOOKUP(globalFar, (table + key % 256)[0x20001])
VECTOR_LOOKUP(globalSignedByte, ((const int8_t *)table)[key % 256])

// Volatile keeps the array in scratch memory and out of registers.
INLINE uint64_t throughScratch(const uint64_t *table, uint32_t key) {
  volatile uint64_t __gpu_private *copy;
  uint64_t storage[16];
  copy = (uint64_t __gpu_private *)storage;
  for (int i = 0; i < 16; ++i)
    copy[i] = table[i] + key;
  return copy[key % 8 + 3];
}
SCALAR_LOOKUP(scratchScalarIndex, throughScratch(table, key))
VECTOR_LOOKUP(scratchVectorIndex, throughScratch(table, key))

// One load, whose lanes go to different address spaces.
__attribute__((noinline)) static uint64_t load(const volatile uint64_t *pointer) {
  return *pointer;
}
static uint64_t throughFlat(const uint64_t *table, uint32_t key) {
  [[clang::loader_uninitialized]] static __gpu_local uint64_t inLocal[256];
  uint64_t inPrivate = table[1];
  inLocal[__gpu_thread_id_x()] = table[2];
  return load(key % 3 == 0   ? table
              : key % 3 == 1 ? &inPrivate
                             : (uint64_t *)&inLocal[__gpu_thread_id_x()]);
}
VECTOR_LOOKUP(flat, throughFlat(table, key))
