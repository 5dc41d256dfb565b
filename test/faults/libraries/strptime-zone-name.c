// strptime's %Z works before tzset, stops at the end of the string, and prefers the longer name.
// Targets: main
// Flags: -O2

#define _GNU_SOURCE
#include "check.h"

#include <time.h>

static void expectZone(const char *text, size_t length, int isSummer) {
  struct tm time = {.tm_isdst = -1};
  CHECK(strptime(text, "%Z", &time) == text + length);
  CHECK(time.tm_isdst == isSummer);
}

static void setZone(const char *zone) {
  setenv("TZ", zone, 1);
  tzset();
}

int main(void) {
  expectZone("NZST\0more", 4, -1);
  setZone("WET0WETDST,M3.5.0,M10.5.0");
  expectZone("WET 1", 3, 0);
  expectZone("WETDST 1", 6, 1);
  expectZone("JST 2030", 3, -1);
  setZone("JST-9");
  expectZone("KST", 3, -1);
}
