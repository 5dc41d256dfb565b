// The first lane of a vector stays at the lowest address when the vector travels as an integer.
// Targets: aarch64_be-linux-musl aarch64-linux-musl mips64-linux-muslabi64
// Flags: -O2
#include "check.h"
#include <stdint.h>

typedef uint16_t Lanes __attribute__((vector_size(8)));

__attribute__((noinline)) uint64_t pack(uint16_t first) {
  Lanes lanes = {first};
  return (uint64_t)__builtin_shufflevector(lanes, lanes, 0, -1, -1, -1);
}

int main(void) {
  volatile uint64_t packed = pack(OPAQUE(0x1234));
  CHECK(((Lanes)packed)[0] == 0x1234);
}
