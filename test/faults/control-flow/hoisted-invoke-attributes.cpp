// A pointer that one arm passes as a reference may still be null in the other.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

static volatile bool fails;
static int *volatile seen;

__attribute__((noinline)) void visit(int *item) {
  if (fails)
    throw 1;
  seen = item;
}

static void visitPresent(int &item) {
  visit(&item);
}

void visitEither(bool present, int *item) noexcept {
  if (present)
    visitPresent(*item);
  else
    visit(item);
}

__attribute__((noinline)) bool isNull(bool present, int *item) {
  visitEither(present, item);
  return !item;
}

int main() {
  CHECK(isNull(fails, seen));
}
