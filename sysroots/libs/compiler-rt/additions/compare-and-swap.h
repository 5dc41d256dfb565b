// The two primitives that every __sync routine is made of:
//   COMPARE_AND_SWAP(object, expected, desired)   gives the value that the object held
//   FULL_BARRIER()
#pragma once

#include <stddef.h>
#include <stdint.h>

#if defined(__arm__) && __ARM_ARCH < 6

// These CPUs have no atomic instruction to build on. Linux maps helpers at fixed addresses, which
// suit whichever CPU it runs on, include barriers, and return zero once they have stored. See
// Documentation/arm/kernel_user_helpers.rst in its source.
typedef int SwapWord(uint32_t expected, uint32_t desired, volatile uint32_t *object);
typedef int SwapPair(const uint64_t *expected, const uint64_t *desired, volatile uint64_t *object);
#define KERNEL_SWAP_WORD ((SwapWord *)0xffff0fc0)
#define KERNEL_SWAP_PAIR ((SwapPair *)0xffff0f60)
#define FULL_BARRIER ((void (*)(void))0xffff0fa0)

// A mismatch stores the same value back, which proves that the two halves were read together.
static inline uint64_t swapPair(volatile uint64_t *object, uint64_t expected, uint64_t desired) {
  for (;;) {
    uint64_t seen = *object;
    if (KERNEL_SWAP_PAIR(&seen, seen == expected ? &desired : &seen, object) == 0)
      return seen;
  }
}

// Swaps an object of up to four bytes through the aligned word that holds it.
static inline uint32_t swapInWord(uintptr_t address, size_t size, uint32_t expected,
                                  uint32_t desired) {
  size_t offset = address % 4;
  volatile uint32_t *word = (volatile uint32_t *)(address - offset);
  size_t shift = 8 * (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 - size - offset : offset);
  uint32_t mask = UINT32_MAX >> (32 - 8 * size) << shift;
  for (;;) {
    uint32_t before = *word;
    uint32_t seen = (before & mask) >> shift;
    uint32_t after = seen == expected ? (before & ~mask) | desired << shift : before;
    if (KERNEL_SWAP_WORD(before, after, word) == 0)
      return seen;
  }
}

#define COMPARE_AND_SWAP(object, expected, desired)                                                \
  (sizeof *(object) == 8 ? swapPair((volatile uint64_t *)(object), expected, desired)              \
                         : swapInWord((uintptr_t)(object), sizeof *(object), expected, desired))

#else

// Clang turns this into instructions, or else into a call of __atomic_compare_exchange_N. Either
// way it agrees with every other atomic access to the object.
#define COMPARE_AND_SWAP __sync_val_compare_and_swap
#define FULL_BARRIER __sync_synchronize

#endif
