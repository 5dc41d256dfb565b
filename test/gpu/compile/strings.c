// Compares the GPU's string functions, renamed with the prefix gpu_, with the C library's.

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define DECLARE(name) __typeof__(name) gpu_##name
DECLARE(memchr);
DECLARE(memcmp);
DECLARE(strcat);
DECLARE(strchr);
DECLARE(strcmp);
DECLARE(strcpy);
DECLARE(strlen);
DECLARE(strncmp);
DECLARE(strncpy);
DECLARE(strnlen);
DECLARE(strrchr);

enum { Size = 16 };

// Few letters make for many matches, and one of them is negative as a signed char.
static char letter(void) {
  return "ab\xe9"[rand() % 4];
}

static int sign(int value) {
  return (value > 0) - (value < 0);
}

#define SAME(name, ...) assert(gpu_##name(__VA_ARGS__) == name(__VA_ARGS__))
#define SAME_SIGN(name, ...) assert(sign(gpu_##name(__VA_ARGS__)) == sign(name(__VA_ARGS__)))
#define SAME_WRITES(name, ...)                                                                     \
  do {                                                                                             \
    char expected[2 * Size] = {0}, actual[2 * Size] = {0};                                         \
    name(memcpy(expected, a, Size), __VA_ARGS__);                                                  \
    assert(gpu_##name(memcpy(actual, a, Size), __VA_ARGS__) == actual);                            \
    assert(memcmp(actual, expected, sizeof actual) == 0);                                          \
  } while (0)

int main(void) {
  for (int round = 0; round < 20000; ++round) {
    char a[Size] = {0}, b[Size] = {0}, wanted = letter();
    for (int i = 0; i < Size - 1; ++i)
      a[i] = letter(), b[i] = letter();
    size_t size = rand() % Size;
    SAME(memchr, a, wanted, size);
    SAME(strchr, a, wanted);
    SAME(strrchr, a, wanted);
    SAME(strlen, a);
    SAME(strnlen, a, size);
    SAME_SIGN(memcmp, a, b, size);
    SAME_SIGN(strcmp, a, b);
    SAME_SIGN(strncmp, a, b, size);
    SAME_WRITES(strcat, b);
    SAME_WRITES(strcpy, b);
    SAME_WRITES(strncpy, b, size);
  }
}
