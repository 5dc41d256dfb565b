// Large structures as arguments, starting in each argument register and on the stack. This is
// compiled twice, with and without CALLER, so that the two sides can come from two compilers.

#include "check.h"

#include <stdarg.h>

typedef struct {
  uint8_t bytes[1027];
} Bytes;
typedef struct {
  _Alignas(32) uint8_t bytes[1056];
} Aligned;
// N32 and N64 pass the first member in an FPU register.
typedef struct {
  double first;
  uint8_t bytes[1024];
} Mixed;

#define PARAMETERS_0
#define PARAMETERS_1 long p1,
#define PARAMETERS_3 PARAMETERS_1 long p2, long p3,
#define PARAMETERS_7 PARAMETERS_3 long p4, long p5, long p6, long p7,
#define PARAMETERS_9 PARAMETERS_7 long p8, long p9,
#define ARGUMENTS_0
#define ARGUMENTS_1 1,
#define ARGUMENTS_3 1, 2, 3,
#define ARGUMENTS_7 1, 2, 3, 4, 5, 6, 7,
#define ARGUMENTS_9 1, 2, 3, 4, 5, 6, 7, 8, 9,

#define DEFINE_CALLEE(name, T, before)                                                             \
  void name(PARAMETERS_##before T value, const T *original, ...) {                                 \
    va_list rest;                                                                                  \
    va_start(rest, original);                                                                      \
    T second = va_arg(rest, T);                                                                    \
    expectSameBytes(#name, &value, original, sizeof value);                                        \
    expectSameBytes(#name, &second, original + 1, sizeof value);                                   \
    expectEqual(#name, va_arg(rest, int), before);                                                 \
    va_end(rest);                                                                                  \
    fillRandomly(&value, sizeof value);                                                            \
  }

#define DEFINE_CALLER(name, T, before)                                                             \
  void name(PARAMETERS_##before T value, const T *original, ...);                                  \
  TEST(name) {                                                                                     \
    T values[2];                                                                                   \
    fillRandomly(values, sizeof values);                                                           \
    T copy = values[0];                                                                            \
    name(ARGUMENTS_##before copy, values, values[1], before);                                      \
    expectSameBytes(#name, &copy, values, sizeof copy);                                            \
  }

#define AT_EACH_PLACE(DO, T)                                                                       \
  DO(take##T##0, T, 0)                                                                             \
  DO(take##T##1, T, 1) DO(take##T##3, T, 3) DO(take##T##7, T, 7) DO(take##T##9, T, 9)
#define CASES(DO) AT_EACH_PLACE(DO, Bytes) AT_EACH_PLACE(DO, Aligned) DO(takeMixed, Mixed, 1)

#ifdef CALLER
CASES(DEFINE_CALLER)
#else
CASES(DEFINE_CALLEE)

// As O32 allows, and as unoptimized code from GCC does, this writes to its caller's argument area.
__attribute__((no_builtin)) void *memcpy(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; ++i)
    ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
#if _MIPS_SIM == _ABIO32
  ((volatile uint32_t *)__builtin_dwarf_cfa())[1] = 0;
#endif
  return to;
}

// LLVM gives a static function a calling convention of its own.
__attribute__((noinline)) static void takeLocally(Bytes value, const Bytes *original) {
  expectSameBytes("takeLocally", &value, original, sizeof value);
}

TEST(local) {
  Bytes value;
  fillRandomly(&value, sizeof value);
  takeLocally(value, &value);
}
#endif
