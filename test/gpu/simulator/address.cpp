#include "address.h"

namespace gpusim {
namespace {

const std::map<std::string_view, Space> spacePrefixes = {
    {"s_", Space::Scalar},        {"global_", Space::Global}, {"flat_", Space::Flat},
    {"scratch_", Space::Scratch}, {"ds_", Space::Lds},
};

Space spaceOfFlatAddress(uint64_t address) {
  const uint64_t aperture = address & ~lowBits(32);
  return aperture == sharedAperture    ? Space::Lds
         : aperture == privateAperture ? Space::Scratch
                                       : Space::Global;
}

} // namespace

std::optional<Space> consumeSpace(std::string_view &mnemonic) {
  for (const auto &[prefix, space] : spacePrefixes)
    if (consumePrefix(mnemonic, prefix))
      return space;
  return std::nullopt;
}

Bytes Address::resolve(Wave &wave, unsigned lane, size_t size, Access access) const {
  const uint64_t base = wave.read(first, lane) + wave.read(second, lane);
  const uint64_t address = base + offset;
  switch (space == Space::Flat ? spaceOfFlatAddress(base) : space) {
  case Space::Lds:
    return wave.lds.at(address & lowBits(32), size);
  case Space::Scratch:
    return wave.scratch[lane].at(address & lowBits(32), size);
  case Space::Scalar:
    return wave.global.at(address & ~(std::min<uint64_t>(size, 4) - 1), size, access);
  default:
    return wave.global.at(address, size, access);
  }
}

Operand takeFirstOperand(Instruction &instruction) {
  Operand first = instruction.operands.at(0);
  instruction.operands.erase(instruction.operands.begin());
  return first;
}

Address takeAddress(Space space, Instruction &instruction) {
  Address address{space, takeFirstOperand(instruction)};
  if (space != Space::Flat && space != Space::Lds) {
    address.second = instruction.operands.back();
    instruction.operands.pop_back();
  }
  address.offset = instruction.modifiers.takeNumber("offset");
  // There are no caches for these policies to act on.
  for (const char *policy : {"glc", "slc", "dlc", "sc0", "sc1", "nt", "th", "scope"})
    instruction.modifiers.take(policy);
  return address;
}

} // namespace gpusim
