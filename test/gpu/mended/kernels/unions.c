#include "../../paths/kernels/path-kernel.h"

#include <stdarg.h>

#define CALLED __attribute__((noinline))

// In each the first member gives the union its type in the IR, and has padding inside `word`.
typedef union {
  struct {
    char tag;
    uint64_t payload;
  } tagged;
  uint64_t word;
} Value;

typedef union {
  struct {
    char tag;
    short payload;
  } tagged;
  short word;
} SmallValue;

typedef struct {
  int count;
  Value values[1];
} List;

CALLED Value make(uint64_t word) {
  return (Value){.word = word};
}
CALLED uint64_t take(Value value) {
  return value.word;
}
CALLED uint64_t takeList(List list) {
  return list.values[0].word;
}
CALLED uint64_t takeVariadic(int count, ...) {
  va_list list;
  va_start(list, count);
  SmallValue value = va_arg(list, SmallValue);
  va_end(list);
  return value.word;
}

PATH(returned) {
  return make(a).word;
}
PATH(passed) {
  return take((Value){.word = a});
}
PATH(nested) {
  return takeList((List){1, {{.word = a}}});
}
PATH(variadic) {
  return takeVariadic(1, (SmallValue){.word = a});
}
