// The special cases of some algorithms agree with their definitions.
// Targets: aarch64-linux-musl mipsel-linux-muslsf
// Flags: -O1
#include "check.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

static void checkEqualBits() {
  std::vector<bool> bits(400);
  for (size_t i = 0; i < bits.size(); ++i)
    bits[i] = i % 3 == 0;
  for (int first = 0; first < 70; first += 5) {
    for (int second = first + 3; second < 200; second += 21) {
      for (int length : {20, 64, 100})
        CHECK(
            std::equal(bits.begin() + first, bits.begin() + first + length, bits.begin() + second));
    }
  }
}

static void checkStableZeros() {
  std::vector<float> numbers;
  for (int i = 0; i < 1000; ++i)
    numbers.insert(numbers.end(), {1.0f, 0.0f, -0.0f});
  std::stable_sort(numbers.begin(), numbers.end());
  for (int i = 0; i < 2000; ++i)
    CHECK(numbers[i] == 0 && std::signbit(numbers[i]) == i % 2);
}

struct LargestValues {
  using result_type = unsigned;
  static constexpr unsigned min() { return 0; }
  static constexpr unsigned max() { return ~0u; }
  unsigned operator()() { return max(); }
};

int main() {
  checkEqualBits();
  checkStableZeros();

  LargestValues generator;
  CHECK(std::uniform_real_distribution<float>()(generator) < 1);
  CHECK(std::isfinite(std::exponential_distribution<double>()(generator)));

  const int numbers[] = {7, 1, 7, 7, 1, 1, 7};
  CHECK(std::search_n(numbers + 3, numbers + 7, -2, 7) == numbers + 3);
}
