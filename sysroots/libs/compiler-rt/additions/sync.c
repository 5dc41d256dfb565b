// The __sync_* routines for every width. Clang calls them on ARMv5 and in Thumb-1 code, and objects
// from GCC do wherever the CPU lacks an instruction, as for eight bytes on MIPS32.

#include "compare-and-swap.h"

#pragma clang diagnostic ignored "-Watomic-alignment"

// For each width: the object's type, its signed twin, and the type in which a value is passed.
// Callers may leave anything in the upper bits of a narrow value's register.
#define DEFINE_TYPES(size, unsignedType, signedType, passedType)                                   \
  typedef unsignedType Unsigned##size;                                                             \
  typedef signedType Signed##size;                                                                 \
  typedef passedType Passed##size;

// The names belong to Clang's builtins, so they can be given only as assembler labels. They are
// weak because programs that once had to bring a few of their own still do.
#define ROUTINE(result, name, ...)                                                                 \
  __attribute__((weak)) result sync_##name(__VA_ARGS__) __asm__("__sync_" #name);                  \
  result sync_##name(__VA_ARGS__)

// Stores `update`, an expression of `old` and `value`, and returns `result`: `old` or `updated`.
#define DEFINE_UPDATE(size, name, update, result)                                                  \
  ROUTINE(Unsigned##size, name##_##size, volatile Unsigned##size *object, Passed##size passed) {   \
    Unsigned##size value = passed;                                                                 \
    for (;;) {                                                                                     \
      Unsigned##size old = *object;                                                                \
      Unsigned##size updated = (update);                                                           \
      if (swap##size(object, old, updated) == old)                                                 \
        return result;                                                                             \
    }                                                                                              \
  }

#define DEFINE_OPERATION(size, name, update)                                                       \
  DEFINE_UPDATE(size, fetch_and_##name, update, old)                                               \
  DEFINE_UPDATE(size, name##_and_fetch, update, updated)

#define DEFINE_CHOICE(size, name, type, comparison)                                                \
  DEFINE_UPDATE(size, fetch_and_##name, (type)old comparison(type) value ? old : value, old)

#define DEFINE_SWAPS(size)                                                                         \
  static Unsigned##size swap##size(volatile Unsigned##size *object, Unsigned##size expected,       \
                                   Unsigned##size desired) {                                       \
    return COMPARE_AND_SWAP(object, expected, desired);                                            \
  }                                                                                                \
  ROUTINE(Unsigned##size, val_compare_and_swap_##size, volatile Unsigned##size *object,            \
          Passed##size expected, Passed##size desired) {                                           \
    return swap##size(object, expected, desired);                                                  \
  }                                                                                                \
  ROUTINE(_Bool, bool_compare_and_swap_##size, volatile Unsigned##size *object,                    \
          Passed##size expected, Passed##size desired) {                                           \
    return swap##size(object, expected, desired) == (Unsigned##size)expected;                      \
  }                                                                                                \
  DEFINE_UPDATE(size, lock_test_and_set, value, old)                                               \
  ROUTINE(void, lock_release_##size, volatile Unsigned##size *object) {                            \
    sync_lock_test_and_set_##size(object, 0);                                                      \
  }

#define DEFINE_WIDTH(size, unsignedType, signedType, passedType)                                   \
  DEFINE_TYPES(size, unsignedType, signedType, passedType)                                         \
  DEFINE_SWAPS(size)                                                                               \
  DEFINE_OPERATION(size, add, (old + value))                                                       \
  DEFINE_OPERATION(size, sub, (old - value))                                                       \
  DEFINE_OPERATION(size, and, (old & value))                                                       \
  DEFINE_OPERATION(size, or, (old | value))                                                        \
  DEFINE_OPERATION(size, xor, (old ^ value))                                                       \
  DEFINE_OPERATION(size, nand, ~(old & value))                                                     \
  DEFINE_CHOICE(size, max, Signed##size, >)                                                        \
  DEFINE_CHOICE(size, min, Signed##size, <)                                                        \
  DEFINE_CHOICE(size, umax, Unsigned##size, >)                                                     \
  DEFINE_CHOICE(size, umin, Unsigned##size, <)

DEFINE_WIDTH(1, uint8_t, int8_t, uint32_t)
DEFINE_WIDTH(2, uint16_t, int16_t, uint32_t)
DEFINE_WIDTH(4, uint32_t, int32_t, uint32_t)
DEFINE_WIDTH(8, uint64_t, int64_t, uint64_t)
#ifdef __SIZEOF_INT128__
DEFINE_WIDTH(16, __uint128_t, __int128_t, __uint128_t)
#endif

ROUTINE(void, synchronize, void) {
  FULL_BARRIER();
}
