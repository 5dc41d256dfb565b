// va_arg finds a vector of any size and element type, and the argument after it.
// Targets: armv7-linux-musleabihf armeb-linux-musleabi aarch64_be-linux-musl
// Flags: -O1
// Targets: armv7-linux-musleabihf
// Flags: -O1 -mfpu=neon
#include "check.h"
#include <stdarg.h>

#define VECTOR(Name, Element, size)                                                                \
  typedef Element Name __attribute__((vector_size(size)));                                         \
  static void receive##Name(Name *expected, ...) {                                                 \
    va_list arguments;                                                                             \
    va_start(arguments, expected);                                                                 \
    for (int i = 0; i < 5; i++) {                                                                  \
      Name vector = va_arg(arguments, Name);                                                       \
      CHECK(memcmp(&vector, expected, size) == 0);                                                 \
      CHECK(va_arg(arguments, int) == i);                                                          \
    }                                                                                              \
    va_end(arguments);                                                                             \
  }                                                                                                \
  static void send##Name(void) {                                                                   \
    Name vector;                                                                                   \
    memcpy(&vector, "abcdefghijklmnopqrstuvwxyz012345", size);                                     \
    OPAQUE (&receive##Name)(&vector, vector, 0, vector, 1, vector, 2, vector, 3, vector, 4);       \
  }

VECTOR(Bytes1, char, 1)
VECTOR(Bytes2, char, 2)
VECTOR(Bytes4, char, 4)
VECTOR(Bytes8, char, 8)
VECTOR(Shorts4, short, 8)
VECTOR(Shorts8, short, 16)
VECTOR(Shorts16, short, 32)
VECTOR(Ints2, int, 8)

int main(void) {
  sendBytes1();
  sendBytes2();
  sendBytes4();
  sendBytes8();
  sendShorts4();
  sendShorts8();
  sendShorts16();
  sendInts2();
}
