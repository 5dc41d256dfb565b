// The size in a cast is evaluated once, even if the result of the cast is constant.
// Targets: aarch64-linux-musl
// Flags: -O0
// Flags: -O2
#include "check.h"

static int buffer[8];

int main(void) {
  int size = 1;
  struct {
    void *rows;
    int count;
  } table = {(int (*)[size++])buffer, 1};
  CHECK(size == 2 && table.rows == buffer);

  void *nested[] = {(int (*(*)[2])[size++])0};
  CHECK(size == 3 && !nested[0]);

  if ((long)(int (*)[size++])0)
    return 1;
  CHECK(size == 4);

  typedef int Row[size++];
  static void *named = (Row *)buffer;
  static void *plain = (int (*)[size])buffer;
  CHECK(size == 5 && named == plain);
}
