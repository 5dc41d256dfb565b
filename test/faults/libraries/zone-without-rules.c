// A TZ that names summer time but gives no dates has it only in summer.
// Targets: main
// Flags: -O2

#include "check.h"

#include <time.h>

static int hourAt(time_t instant) {
  return localtime(&instant)->tm_hour;
}

int main(void) {
  const time_t noonInJanuary2030 = 1894708800, halfYear = 182 * 24 * 3600;
  setenv("TZ", "CST6CDT", 1);
  CHECK(hourAt(noonInJanuary2030) == 6 && hourAt(noonInJanuary2030 + halfYear) == 7);
  setenv("TZ", "CST6", 1);
  CHECK(hourAt(noonInJanuary2030) == 6 && hourAt(noonInJanuary2030 + halfYear) == 6);
}
