// One lane of a comparison is read or replaced at an index that is not a constant.
// Targets: thumbv8m.main-none-eabihf
// Flags: -O2 -mcpu=cortex-m55
#include "check.h"

#define TRY(Type, count)                                                                           \
  typedef Type Type##s __attribute__((ext_vector_type(count)));                                    \
  typedef _Bool Type##Flags __attribute__((ext_vector_type(count)));                               \
  __attribute__((noinline)) int Type##IsPositive(const Type##s *values, int lane) {                \
    return (*values > 0)[lane];                                                                    \
  }                                                                                                \
  __attribute__((noinline)) void Type##Mark(Type##s *values, int lane, _Bool flag) {               \
    Type##Flags flags = __builtin_convertvector(*values > 0, Type##Flags);                         \
    flags[lane] = flag;                                                                            \
    *values = __builtin_convertvector(flags, Type##s);                                             \
  }                                                                                                \
  static void Type##Try(void) {                                                                    \
    for (volatile int lane = 0; lane < count; lane++) {                                            \
      Type##s values;                                                                              \
      for (volatile int i = 0; i < count; i++)                                                     \
        values[i] = i % 3 == 1;                                                                    \
      CHECK(Type##IsPositive(&values, lane) == -(lane % 3 == 1));                                  \
      Type##Mark(&values, lane, lane % 3 != 1);                                                    \
      for (volatile int i = 0; i < count; i++)                                                     \
        CHECK((values[i] != 0) == ((i % 3 == 1) != (i == lane)));                                  \
    }                                                                                              \
  }

typedef signed char byte;
TRY(byte, 16)
TRY(short, 8)
TRY(int, 4)

int main(void) {
  byteTry();
  shortTry();
  intTry();
}
