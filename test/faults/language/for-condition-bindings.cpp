// The elements of a structured binding in the condition of a for last for one whole round.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++26
#include "check.h"
#include "counted.h"

#include <tuple>

struct Step {
  int remaining;
  explicit operator bool() const { return remaining > 0; }
  template <size_t> Counted get() const { return remaining; }
};

template <> struct std::tuple_size<Step> : std::integral_constant<size_t, 1> {};
template <> struct std::tuple_element<0, Step> {
  using type = Counted;
};

int main() {
  for (int i = 3; auto [counted] = Step{i}; i--, CHECK(Counted::alive == 1))
    if (counted.value == 2)
      continue;
  CHECK(Counted::alive == 0);
}
