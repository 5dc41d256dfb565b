// An inline variable is initialized before the variables that are defined after it.
// Targets: main
// Flags: -O2 -std=c++17
// Flags: -O2 -std=c++17 -flto
#include "check.h"

volatile int sensor = 5;
int offset;

inline int reading = sensor + offset;

struct Limits {
  static inline int low = sensor;
};

int doubled = reading * 2;
int high = Limits::low + 1;
int changed = offset = 100;

int main() {
  CHECK(reading == 5 && doubled == 10 && high == 6 && changed == 100);
}
