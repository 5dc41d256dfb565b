// The atomic operations that a CPU has no instructions for: all of them on Cortex-M0, and those on
// large objects elsewhere. They mask interrupts, which is right for privileged code on a single
// core. Each is weak, so that a program for another kind of system can define its own.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if __ARM_ARCH_PROFILE == 'M'
#define MASK "mrs %0, primask; cpsid i"
#define RESTORE "msr primask, %0"
#elif defined __arm__
#define MASK "mrs %0, cpsr; cpsid if"
#define RESTORE "msr cpsr_c, %0"
#elif defined __aarch64__
#define MASK "mrs %0, daif; msr daifset, #3"
#define RESTORE "msr daif, %0"
#elif defined __mips__
#define MASK "di %0; ehb"
#define RESTORE "mtc0 %0, $12; ehb"
#endif

static inline unsigned long maskInterrupts(void) {
  unsigned long state;
  __asm__ volatile(MASK : "=r"(state) : : "memory");
  return state;
}

static inline void restoreInterrupts(const unsigned long *state) {
  __asm__ volatile(RESTORE : : "r"(*state) : "memory");
}

#define MASKED_UNTIL_RETURN                                                                        \
  __attribute__((cleanup(restoreInterrupts))) unsigned long state = maskInterrupts()

// The names belong to Clang's builtins, so they can be given only as assembler labels.
#define ROUTINE(result, name, ...)                                                                 \
  __attribute__((weak)) result atomic_##name(__VA_ARGS__) __asm__("__atomic_" #name);              \
  result atomic_##name(__VA_ARGS__)

#define DEFINE_UPDATE(Type, name, update, result)                                                  \
  ROUTINE(Type, name, volatile Type *object, Type value, int order) {                              \
    MASKED_UNTIL_RETURN;                                                                           \
    Type old = *object;                                                                            \
    Type updated = (update);                                                                       \
    *object = updated;                                                                             \
    return result;                                                                                 \
  }

#define DEFINE_OPERATION(size, Type, name, update)                                                 \
  DEFINE_UPDATE(Type, fetch_##name##_##size, update, old)                                          \
  DEFINE_UPDATE(Type, name##_fetch_##size, update, updated)

#define DEFINE_WIDTH(size, Type)                                                                   \
  ROUTINE(Type, load_##size, const volatile Type *object, int order) {                             \
    MASKED_UNTIL_RETURN;                                                                           \
    return *object;                                                                                \
  }                                                                                                \
  ROUTINE(void, store_##size, volatile Type *object, Type value, int order) {                      \
    MASKED_UNTIL_RETURN;                                                                           \
    *object = value;                                                                               \
  }                                                                                                \
  ROUTINE(bool, compare_exchange_##size, volatile Type *object, Type *expected, Type desired,      \
          int successOrder, int failureOrder) {                                                    \
    MASKED_UNTIL_RETURN;                                                                           \
    Type old = *object;                                                                            \
    bool matches = old == *expected;                                                               \
    if (matches)                                                                                   \
      *object = desired;                                                                           \
    else                                                                                           \
      *expected = old;                                                                             \
    return matches;                                                                                \
  }                                                                                                \
  DEFINE_UPDATE(Type, exchange_##size, value, old)                                                 \
  DEFINE_OPERATION(size, Type, add, (old + value))                                                 \
  DEFINE_OPERATION(size, Type, sub, (old - value))                                                 \
  DEFINE_OPERATION(size, Type, and, (old & value))                                                 \
  DEFINE_OPERATION(size, Type, or, (old | value))                                                  \
  DEFINE_OPERATION(size, Type, xor, (old ^ value))                                                 \
  DEFINE_OPERATION(size, Type, nand, ~(old & value))

DEFINE_WIDTH(1, uint8_t)
DEFINE_WIDTH(2, uint16_t)
DEFINE_WIDTH(4, uint32_t)
DEFINE_WIDTH(8, uint64_t)

ROUTINE(void, load, size_t size, const void *object, void *result, int order) {
  MASKED_UNTIL_RETURN;
  __builtin_memcpy(result, object, size);
}

ROUTINE(void, store, size_t size, void *object, const void *value, int order) {
  MASKED_UNTIL_RETURN;
  __builtin_memcpy(object, value, size);
}

// Byte by byte, because `value` and `result` may be one object.
ROUTINE(void, exchange, size_t size, char *object, const char *value, char *result, int order) {
  MASKED_UNTIL_RETURN;
  for (size_t i = 0; i < size; ++i) {
    char old = object[i];
    object[i] = value[i];
    result[i] = old;
  }
}

ROUTINE(bool, compare_exchange, size_t size, void *object, void *expected, const void *desired,
        int successOrder, int failureOrder) {
  MASKED_UNTIL_RETURN;
  bool matches = __builtin_memcmp(object, expected, size) == 0;
  __builtin_memcpy(matches ? object : expected, matches ? desired : object, size);
  return matches;
}

// Clang asks only about objects that it has no instructions for.
ROUTINE(bool, is_lock_free, size_t size, const volatile void *object) {
  return false;
}
