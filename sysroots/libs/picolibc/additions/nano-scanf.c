// With nano.specs, scanf handles floating point only if the link asks for _scanf_float.

#include <stdio.h>

__typeof__(vfscanf) __l_vfscanf;

__attribute__((weak)) int vfscanf(FILE *stream, const char *format, va_list arguments) {
  return __l_vfscanf(stream, format, arguments);
}
