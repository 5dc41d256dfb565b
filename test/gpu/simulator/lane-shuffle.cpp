#include "lanewise.h"

namespace gpusim {
namespace {

constexpr int rowSize = 16;
constexpr int noLane = LaneShuffle::noLane;

int rowStart(int lane) {
  return lane - lane % rowSize;
}
int withinRowOf(int lane, int source) {
  return source >= 0 && rowStart(source) == rowStart(lane) ? source : noLane;
}

/// The lane that `lane` reads, given the number after the modifier's name.
const std::map<std::string, int (*)(int lane, int amount)> patterns = {
    {"row_shl", [](int lane, int amount) { return withinRowOf(lane, lane + amount); }},
    {"row_shr", [](int lane, int amount) { return withinRowOf(lane, lane - amount); }},
    {"row_share", [](int lane, int amount) { return rowStart(lane) + amount; }},
    {"row_mirror", [](int lane, int) { return lane ^ (rowSize - 1); }},
    {"row_bcast", [](int lane, int last) { return lane <= last ? noLane : (lane & ~last) - 1; }},
    {"wave_shl", [](int lane, int) { return lane == 63 ? noLane : lane + 1; }},
    {"wave_shr", [](int lane, int) { return lane == 0 ? noLane : lane - 1; }},
};

} // namespace

std::optional<LaneShuffle> takeLaneShuffle(Modifiers &modifiers, unsigned lanes) {
  for (const auto &[name, sourceLane] : patterns) {
    const std::optional<std::string> value = modifiers.take(name);
    if (!value)
      continue;
    const int amount = value->empty() ? 0 : std::stoi(*value);
    const uint64_t rows = modifiers.takeNumber("row_mask"),
                   banks = modifiers.takeNumber("bank_mask");
    LaneShuffle shuffle{.readsZero = modifiers.takeFlag("bound_ctrl")};
    for (unsigned lane = 0; lane < lanes; ++lane) {
      shuffle.sourceLanes.push_back(sourceLane(static_cast<int>(lane), amount));
      shuffle.enabledLanes |= uint64_t{hasBit(rows, lane / rowSize) && hasBit(banks, lane / 4 % 4)}
                              << lane;
    }
    return shuffle;
  }
  return std::nullopt;
}

} // namespace gpusim
