// Conversions between the two 16-bit floating-point formats keep the value.
// Targets: aarch64-linux-musl armv7-linux-musleabihf
// Flags: -O1
#include "check.h"

typedef _Float16 Halves __attribute__((vector_size(8)));
typedef __bf16 Bfloats __attribute__((vector_size(8)));

int main(void) {
  volatile __bf16 bfloat = 3;
  volatile __fp16 half = bfloat;
  CHECK(half == 3);

  volatile Halves halves = {1, 2, 3, 4};
  volatile Bfloats bfloats = __builtin_convertvector(halves, Bfloats);
  CHECK(bfloats[2] == 3);
  halves = __builtin_convertvector(bfloats, Halves);
  CHECK(halves[3] == 4);
}
