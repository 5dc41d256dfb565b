// A conversion function can give a constant of complex type.
// Targets: aarch64-linux-musl
// Flags: -std=c++20
#include "check.h"

struct Unit {
  constexpr operator _Complex double() const { return {0, 1}; }
};

constexpr _Complex double unit = Unit();

int main() {
  CHECK(__imag__ unit == 1);
}
