// An atomic pointer to a data member starts out null, which is not all zeros.
// Targets: main
// Flags: -O1
#include "check.h"

struct Point {
  int x;
};
using Member = int Point::*;

struct Holder {
  int number;
  _Atomic(Member) member;
};

_Atomic(Member) single, array[3];
Holder holder;

static bool isNull(Member member) {
  return !member;
}

int main() {
  CHECK(isNull(single));
  CHECK(isNull(array[2]));
  CHECK(isNull(holder.member));
  CHECK(isNull((new Holder())->member));
}
