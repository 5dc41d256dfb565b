// A constexpr function can fill in an uninitialized vector or complex variable part by part.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"

using Pair = int __attribute__((vector_size(8)));

constexpr Pair makePair() {
  Pair pair;
  pair[0] = 1;
  pair[1] = 2;
  return pair;
}

struct Number {
  _Complex float value;
  constexpr Number(float real, float imaginary) {
    __real__ value = real;
    __imag__ value = imaginary;
  }
};

constexpr Pair pair = makePair();
constexpr Number number(3, 4);

int main() {
  CHECK(pair[0] == 1 && pair[1] == 2);
  CHECK(__real__ number.value == 3 && __imag__ number.value == 4);
}
