// A true lane of a comparison is -1, also where plain char is unsigned.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O2
#include "check.h"

typedef unsigned char Bytes __attribute__((vector_size(8)));
typedef int Words __attribute__((vector_size(32)));

int main(void) {
  const Bytes low = {OPAQUE(1), 9}, high = {5, 5};
  CHECK((low < high)[0] == -1);
  const Words mask = __builtin_convertvector(low < high, Words);
  CHECK(mask[0] == -1 && mask[1] == 0);
  const Bytes kept = low & (low < high);
  CHECK(kept[0] == 1 && kept[1] == 0);
}
