// The edges of picolibc's functions that read and write text.
// Targets: thumbv6m-none-eabi mips-none-elf
// Flags: -O2 -fno-builtin

#define _GNU_SOURCE
#include "check.h"

#include <uchar.h>
#include <wchar.h>

static void checkLines(void) {
  char text[] = "abc\nlast", *line = malloc(8);
  size_t size = 4;
  memset(line, '#', 8);
  FILE *stream = fmemopen(text, strlen(text), "r");
  CHECK(getline(&line, &size, stream) == 4 && size > 4 && strcmp(line, "abc\n") == 0);
  memset(line, '#', size);
  CHECK(getline(&line, &size, stream) == 4 && strcmp(line, "last") == 0);
  CHECK(getline(&line, &size, stream) == -1);
}

static void checkWideBounds(void) {
  wchar_t buffer[8] = L"#######";
  CHECK(swprintf(buffer, 4, L"%d", 12345) < 0);
  CHECK(wmemcmp(buffer, L"123\0###", 8) == 0);
  CHECK(swprintf(buffer, 4, L"%d", 678) == 3 && wcscmp(buffer, L"678") == 0);
}

static void checkScanSet(void) {
  char date[16];
  CHECK(sscanf("2031-05-06T", "%15[0-9-]", date) == 1 && strcmp(date, "2031-05-06") == 0);
}

static void expectNumber(const char *text, double value, int length) {
  char *end;
  CHECK(strtod(text, &end) == value && end == text + length);
}

static void checkHexadecimal(void) {
  expectNumber("0x.8p1", 1, 6);
  expectNumber("0x", 0, 1);
  expectNumber("-0x.p3", 0, 2);
  expectNumber("0.0x480", 0, 3);
  expectNumber("00x10", 0, 2);
  expectNumber("0x0x10", 0, 3);
  CHECK_FORMAT("0x1.80000000000000p+1", "%.14a", 3.0);
  float rounded;
  CHECK(sscanf("0x3.ffffffp0", "%f", &rounded) == 1 && rounded == 4);
}

static void checkMeasuring(void) {
  CHECK(mbrtoc32(NULL, "a", 1, NULL) == 1 && mbrtoc16(NULL, "a", 1, NULL) == 1);
}

int main(void) {
  checkLines();
  checkWideBounds();
  checkScanSet();
  checkHexadecimal();
  checkMeasuring();
}
