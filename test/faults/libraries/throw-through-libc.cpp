// An exception from a comparison leaves qsort and bsearch, as the C++ standard asks.
// Targets: main
// Flags: -O2

#include <cstdlib>

static int refuse(const void *, const void *) {
  throw 7;
}

template <typename Call> static bool throws(Call call) {
  try {
    call();
  } catch (int number) {
    return number == 7;
  }
  return false;
}

int main() {
  int numbers[] = {2, 1};
  return !throws([&] { std::qsort(numbers, 2, sizeof(int), refuse); }) ||
         !throws([&] { return std::bsearch(numbers, numbers, 2, sizeof(int), refuse); });
}
