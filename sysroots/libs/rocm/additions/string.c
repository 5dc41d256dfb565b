// The back end turns the three built-ins here into loops of its own, and never into calls.

#include <string.h>

void *memcpy(void *restrict to, const void *restrict from, size_t size) {
  return __builtin_memcpy(to, from, size);
}

void *memmove(void *to, const void *from, size_t size) {
  return __builtin_memmove(to, from, size);
}

void *memset(void *to, int byte, size_t size) {
  return __builtin_memset(to, byte, size);
}

void *memchr(const void *memory, int byte, size_t size) {
  const unsigned char *bytes = memory;
  for (size_t i = 0; i < size; ++i)
    if (bytes[i] == (unsigned char)byte)
      return (void *)&bytes[i];
  return NULL;
}

int memcmp(const void *first, const void *second, size_t size) {
  const unsigned char *a = first, *b = second;
  for (size_t i = 0; i < size; ++i)
    if (a[i] != b[i])
      return a[i] - b[i];
  return 0;
}

size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length])
    ++length;
  return length;
}

size_t strlen(const char *text) {
  return strnlen(text, __SIZE_MAX__);
}

int strncmp(const char *a, const char *b, size_t limit) {
  for (size_t i = 0; i < limit; ++i)
    if (a[i] != b[i] || !a[i])
      return (unsigned char)a[i] - (unsigned char)b[i];
  return 0;
}

int strcmp(const char *a, const char *b) {
  return strncmp(a, b, __SIZE_MAX__);
}

char *strchr(const char *text, int character) {
  for (; *text != (char)character; ++text)
    if (!*text)
      return NULL;
  return (char *)text;
}

char *strrchr(const char *text, int character) {
  const char *last = NULL;
  do
    if (*text == (char)character)
      last = text;
  while (*text++);
  return (char *)last;
}

char *strcpy(char *restrict to, const char *restrict from) {
  return memcpy(to, from, strlen(from) + 1);
}

char *strncpy(char *restrict to, const char *restrict from, size_t size) {
  size_t length = strnlen(from, size);
  memset(to + length, 0, size - length);
  return memcpy(to, from, length);
}

char *strcat(char *restrict to, const char *restrict from) {
  strcpy(to + strlen(to), from);
  return to;
}
