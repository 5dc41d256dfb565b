// GB18030's codes of two and four bytes give each character of the BMP once, and the other planes.
// Targets: aarch64-linux-musl
// Flags: -O2

#include "check.h"

#include <iconv.h>
#include <wchar.h>

static iconv_t decoder;

// Gives 0 for a code that is refused.
static wchar_t decode(char *code, size_t length) {
  wchar_t character = 0;
  iconv(decoder, &code, &length, &(char *){(char *)&character}, &(size_t){sizeof character});
  return character;
}

static wchar_t decodeNumber(int n) {
  return decode((char[]){0x81 + n / 12600, '0' + n / 1260 % 10, 0x81 + n / 10 % 126, '0' + n % 10},
                4);
}

int main(void) {
  enum { CodesInBmp = 39420, FirstOfPlane1 = 189000 };
  decoder = iconv_open("WCHAR_T", "GB18030");
  CHECK(decode("\x94\x39\xfc\x36", 4) == L'\U0001F600');
  CHECK(decodeNumber(FirstOfPlane1 + 0xfffff) == 0x10ffff);
  CHECK(!decodeNumber(CodesInBmp) && !decodeNumber(FirstOfPlane1 - 1));
  CHECK(!decodeNumber(FirstOfPlane1 + 0x100000) && !decode("\x81\x30\xff\x30", 4));

  static char hasShortCode[0x10000];
  for (int first = 0x81; first < 0xff; ++first)
    for (int second = 0x40; second < 0xff; ++second)
      hasShortCode[decode((char[]){first, second}, 2)] = 1;
  int n = 0;
  for (wchar_t character = 0x80; character <= 0xffff; ++character)
    if (!hasShortCode[character] && (character < 0xd800 || character > 0xdfff))
      CHECK(decodeNumber(n++) == character);
  CHECK(n == CodesInBmp);
}
