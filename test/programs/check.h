// What the self-checking programs share. Each exits with 0 only if every CHECK holds.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void checkAt(int holds, const char *condition, const char *file, int line) {
  if (holds)
    return;
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
  exit(1);
}

#define CHECK(condition) checkAt(!!(condition), #condition, __FILE__, __LINE__)

#define CHECK_FORMAT(expected, ...)                                                                \
  do {                                                                                             \
    char formatted[256];                                                                           \
    snprintf(formatted, sizeof formatted, __VA_ARGS__);                                            \
    checkAt(strcmp(formatted, expected) == 0, formatted, __FILE__, __LINE__);                      \
  } while (0)

// Hides a value from the optimizer, so that the target and not the compiler does the arithmetic.
#define OPAQUE(value) (*(volatile __typeof__(value)[]){value})

#define COUNT(array) (sizeof(array) / sizeof *(array))
