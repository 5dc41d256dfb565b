// Where libc++ would throw, it calls this. Its messages use no conversion but %s.

#include <__verbose_abort>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

__attribute__((weak)) void std::__libcpp_verbose_abort(const char *format, ...) noexcept {
  va_list arguments;
  va_start(arguments, format);
  for (; *format; ++format) {
    if (format[0] == '%' && format[1] == 's') {
      std::fputs(va_arg(arguments, const char *), stderr);
      ++format;
    } else {
      std::fputc(*format, stderr);
    }
  }
  va_end(arguments);
  std::fputc('\n', stderr);
  std::abort();
}
