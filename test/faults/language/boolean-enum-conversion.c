// A value converts to an enumeration based on bool as it does to bool.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c23
#include "check.h"

typedef enum Switch : bool { OFF, ON } Switch;

static const Switch fromConstant = (Switch)0.25;

int main(void) {
  volatile double quarter = 0.25, zero = 0;
  volatile int six = 6;
  CHECK(fromConstant == ON);
  CHECK((Switch)quarter == ON);
  CHECK((Switch)six == ON);
  CHECK((Switch)zero == OFF);
#ifndef __cplusplus
  Switch state = six;
  CHECK(state == ON);
  state += 1;
  CHECK(state == ON);
  state++;
  CHECK(state == ON);
#endif
}
