// __builtin_bit_cast reads a vector element or a bit-field, not the storage around it.
// Targets: aarch64-linux-musl
// Flags: -O1
#include "check.h"

using Floats = float __attribute__((ext_vector_type(4)));
using Words = unsigned __attribute__((vector_size(16)));

struct Fields {
  unsigned low : 5, high : 9;
};

int main() {
  Floats floats = {0, 0, -0.0f, 0};
  CHECK(__builtin_bit_cast(unsigned, floats.z) == 0x80000000);
  Words words = {1, 2, 3, 0x3f800000};
  CHECK(__builtin_bit_cast(float, words[3]) == 1);
  Fields fields = {7, 300};
  CHECK(__builtin_bit_cast(int, fields.high) == 300);
}
