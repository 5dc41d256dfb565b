// Three 64-bit lanes narrow to three bytes.
// Targets: aarch64-linux-musl
// Flags: -O2
#include "check.h"

typedef long Longs __attribute__((ext_vector_type(3)));
typedef unsigned char Bytes __attribute__((ext_vector_type(3)));

__attribute__((noinline)) void narrow(unsigned char *out, const Longs *in) {
  Bytes bytes = __builtin_convertvector(*in, Bytes);
  __builtin_masked_store((_Bool __attribute__((ext_vector_type(3)))){1, 1, 1}, bytes, out);
}

int main(void) {
  Longs values = {0x101, 0x202, 0x303};
  unsigned char bytes[4] = {9, 9, 9, 9};
  narrow(bytes, &values);
  CHECK(memcmp(bytes, "\1\2\3\11", 4) == 0);
}
