// A narrow unsigned index into a vector in memory is not taken for a negative one.
// Targets: main
// Flags: -O2
#include "check.h"

typedef unsigned char Row __attribute__((ext_vector_type(200)));

__attribute__((noinline)) static int get(Row *row, unsigned char key) {
  unsigned char lane = key & 0xbf;
  return (*row)[lane];
}

__attribute__((noinline)) static void set(Row *row, unsigned char key, unsigned char value) {
  unsigned char lane = key & 0xbf;
  (*row)[lane] = value;
}

int main(void) {
  static Row rows[2];
  unsigned char *bytes = (unsigned char *)&rows[1];
  bytes[150] = 7;
  CHECK(get(OPAQUE(&rows[1]), OPAQUE(150)) == 7);
  set(OPAQUE(&rows[1]), OPAQUE(180), OPAQUE(9));
  CHECK(bytes[180] == 9);
}
