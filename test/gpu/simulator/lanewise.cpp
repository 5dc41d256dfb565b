#include "lanewise.h"

#include <algorithm>

namespace gpusim {
namespace {

using LaneResults = std::vector<std::pair<unsigned, Result>>;

uint64_t applyDenormalMode(const Wave &wave, uint64_t bits, Type type) {
  const bool flushes = wave.flushesFloatDenormals && type.isFloat && type.width == 32;
  return flushes && (bits & 0x7f800000) == 0 ? bits & 0x80000000 : bits;
}

/// To [0, 1]; a NaN becomes 0.
template <class T> uint64_t clampAs(uint64_t bits) {
  const T value = fromBits<T>(bits);
  return toBits<T>(value > 0 ? std::min<T>(value, 1) : 0);
}

uint64_t clamp(uint64_t bits, Type type) {
  return type.width == 16   ? clampAs<Half>(bits)
         : type.width == 32 ? clampAs<float>(bits)
                            : clampAs<double>(bits);
}

uint64_t readSource(Wave &wave, const Operand &source, Type type, unsigned lane) {
  if (type.isFlag())
    return hasBit(wave.read(source), lane);
  uint64_t bits = source.field.extract(wave.read(source, lane));
  if (source.signExtends)
    bits = signExtend(bits, source.field.width);
  const uint64_t sign = uint64_t{1} << (type.width - 1);
  bits &= source.absolute ? ~sign : ~uint64_t{0};
  bits ^= source.negated ? sign : 0;
  return applyDenormalMode(wave, bits, type);
}

/// Nothing if the shuffle disables the lane.
std::optional<Sources> gather(Wave &wave, const Lanewise &step, unsigned lane) {
  const std::vector<Type> &types = step.operation->sources;
  Sources values{};
  for (size_t i = 0; i < types.size(); ++i)
    values[i] = readSource(wave, step.sources[i], types[i], lane);
  if (!step.shuffle)
    return values;

  const int from = step.shuffle->sourceLanes[lane];
  const bool isPresent = from != LaneShuffle::noLane && hasBit(wave.exec(), from);
  if (!hasBit(step.shuffle->enabledLanes, lane) || !(isPresent || step.shuffle->readsZero))
    return std::nullopt;
  values[0] = isPresent ? readSource(wave, step.sources[0], types[0], from) : 0;
  return values;
}

LaneResults compute(Wave &wave, const Lanewise &step) {
  LaneResults results;
  for (const unsigned lane : wave.activeLanes())
    if (const std::optional<Sources> sources = gather(wave, step, lane))
      results.emplace_back(lane, step.operation->apply(*sources));
  return results;
}

void commit(Wave &wave, const Lanewise &step, const LaneResults &results) {
  const Type type = step.operation->result;
  uint64_t flags = 0;
  for (const auto &[lane, result] : results) {
    const uint64_t value =
        applyDenormalMode(wave, step.clamps ? clamp(result.value, type) : result.value, type);
    const uint64_t rest = step.preservesRest ? wave.read(step.destination, lane) : 0;
    wave.write(step.destination, step.destination.field.insert(value, rest), lane);
    flags |= uint64_t{result.flag} << lane;
  }
  for (const Operand &mask : step.flagDestinations)
    wave.write(mask, flags);
}

} // namespace

Action runTogether(std::vector<Lanewise> steps) {
  return [steps = std::move(steps)](Wave &wave) {
    std::vector<LaneResults> results(steps.size());
    for (size_t i = 0; i < steps.size(); ++i)
      results[i] = compute(wave, steps[i]);
    for (size_t i = 0; i < steps.size(); ++i)
      commit(wave, steps[i], results[i]);
  };
}

} // namespace gpusim
