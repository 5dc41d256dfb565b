// With nano.specs, printf handles floating point only if the link asks for _printf_float.

#include <stdio.h>

__typeof__(vfprintf) __l_vfprintf;

__attribute__((weak)) int vfprintf(FILE *stream, const char *format, va_list arguments) {
  return __l_vfprintf(stream, format, arguments);
}
