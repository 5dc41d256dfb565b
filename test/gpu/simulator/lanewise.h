#pragma once

#include "operation.h"
#include "semantics.h"

namespace gpusim {

/// Data-parallel primitives: the first source comes from another lane.
struct LaneShuffle {
  /// For each lane, the one that it reads; `noLane` if that would be outside the row.
  std::vector<int> sourceLanes;
  uint64_t enabledLanes = 0;
  /// A lane whose source is missing or inactive reads zero, rather than being disabled.
  bool readsZero = false;

  static constexpr int noLane = -1;
};

std::optional<LaneShuffle> takeLaneShuffle(Modifiers &modifiers, unsigned lanes);

/// One operation applied in each active lane.
struct Lanewise {
  const Operation *operation;
  std::vector<Operand> sources;
  Operand destination{Operand::Null};
  /// Whether the destination's bits outside its field stay as they are, or become zero.
  bool preservesRest = false;
  std::vector<Operand> flagDestinations;
  bool clamps = false;
  std::optional<LaneShuffle> shuffle;
};

/// Runs `steps` at once: all of them read before any of them writes.
Action runTogether(std::vector<Lanewise> steps);

} // namespace gpusim
