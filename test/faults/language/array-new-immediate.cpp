// Array `new` with a consteval constructor, and with a list in parentheses at compile time.
// Targets: aarch64-linux-musl
// Flags: -std=c++20 -O1
#include "check.h"

#include <new>

struct Immediate {
  int value;
  consteval Immediate() : value(3) {}
};

constexpr int parenthesized(int count) {
  int *numbers = new int[count](1, 2);
  char *text = new char[count]("ab");
  int result = numbers[1] * 10 + numbers[count - 1] + text[count - 1] + (text[1] == 'b');
  delete[] numbers;
  delete[] text;
  return result;
}
static_assert(parenthesized(5) == 21);

int main() {
  int storage[16] = {};
  int *volatile place = storage;
  Immediate *made = new (place) Immediate[4];
  CHECK(made[0].value == 3 && made[3].value == 3 && storage[4] == 0);
  auto *rows = new (place) Immediate[2][3];
  CHECK(rows[1][2].value == 3 && storage[6] == 0);
}
