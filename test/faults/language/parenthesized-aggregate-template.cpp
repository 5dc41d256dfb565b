// In a template, an aggregate that is initialized from parentheses gets converted values.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O1 -std=c++20
#include "check.h"

struct Range {
  long long first;
  double step = 0.5;
};

union Cell {
  long long wide;
  char narrow;
};

template <class> struct Holder : Range {
  Range range;
  Cell cell;
  Holder() : Range(-1), range(-2, 3), cell(-4) {}
};

template <class> void checkExpressions() {
  CHECK(static_cast<Range>(-5).first == -5);
  CHECK(((Range)-6).step == 0.5);
  CHECK(Range(-7, 2).step == 2);
  Range local(-8);
  CHECK(local.first == -8 && local.step == 0.5);
  Range *allocated = new Range(-9, 4);
  CHECK(allocated->first == -9 && allocated->step == 4);
  delete allocated;
}

int main() {
  Holder<void> holder;
  CHECK(holder.first == -1 && holder.step == 0.5);
  CHECK(holder.range.first == -2 && holder.range.step == 3);
  CHECK(holder.cell.wide == -4);
  checkExpressions<void>();
}
