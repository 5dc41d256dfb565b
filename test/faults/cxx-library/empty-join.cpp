// Searching the join of no ranges finds nothing.
// Targets: aarch64-linux-musl
// Flags: -O0 -std=c++20
#include "check.h"

#include <algorithm>
#include <ranges>
#include <vector>

int main() {
  std::vector<std::vector<int>> rows;
  auto cells = rows | std::views::join;
  CHECK(std::ranges::find(cells, 1) == cells.end());
}
