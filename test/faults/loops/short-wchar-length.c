// The C library's wcslen cannot measure the 16-bit strings of -fshort-wchar.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O2 -fshort-wchar
#include "check.h"

__attribute__((noinline)) size_t length(const __WCHAR_TYPE__ *text) {
  size_t n = 0;
  while (text[n])
    n++;
  return n;
}

int main(void) {
  static _Alignas(4) __WCHAR_TYPE__ text[16] = L"ferry";
  CHECK(length(OPAQUE(&text[0])) == 5);
}
