// An object that shows when it is made and destroyed.
#pragma once

struct Counted {
  static inline int alive;
  int value;

  Counted(int value = 0) : value(value) { alive++; }
  Counted(const Counted &other) : value(other.value) { alive++; }
  ~Counted() { alive--; }
};
