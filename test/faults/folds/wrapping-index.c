// Successive values of a narrow index are not neighbours in memory when the index wraps.
// Targets: main
// Flags: -O2
#include "check.h"

__attribute__((noinline)) void put_two(unsigned char *middle, signed char last) {
  middle[(signed char)(last + 1)] = 1;
  middle[(signed char)(last + 2)] = 2;
}

__attribute__((noinline)) int get_two(const unsigned char *middle, signed char last) {
  return middle[(signed char)(last + 1)] | middle[(signed char)(last + 2)] << 8;
}

int main(void) {
  static unsigned char ring[257];
  put_two(OPAQUE(ring + 128), OPAQUE(126));
  CHECK(ring[255] == 1 && ring[0] == 2 && ring[256] == 0);
  CHECK(get_two(OPAQUE(ring + 128), OPAQUE(126)) == 0x201);
}
