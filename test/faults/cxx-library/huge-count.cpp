// A count that has wrapped around below zero gives length_error, also when adding the length to it
// wraps around again.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O1
#include "check.h"

#include <stdexcept>
#include <string>
#include <vector>

template <class Action> static bool isTooLong(Action action) {
  try {
    action();
  } catch (const std::length_error &) {
    return true;
  }
  return false;
}

int main() {
  std::string name(40, 'x');
  const size_t padding = 38 - name.size();
  CHECK(isTooLong([&] { name.append(padding, ' '); }));
  CHECK(isTooLong([&] { name.insert(0, padding, ' '); }));
  CHECK(isTooLong([&] { name.replace(0, 1, padding, ' '); }));

  std::vector<int> numbers(40);
  CHECK(isTooLong([&] { numbers.insert(numbers.end(), padding, 0); }));
  std::vector<bool> bits(40);
  CHECK(isTooLong([&] { bits.insert(bits.end(), padding, true); }));
}
