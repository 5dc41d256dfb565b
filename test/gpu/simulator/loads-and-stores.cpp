#include "address.h"
#include "semantics.h"

#include <algorithm>

namespace gpusim {
namespace {

struct Format {
  unsigned size;
  bool isSigned = false;
  /// The part of each register that takes part.
  Field field{0, 32};
};

/// gfx1100's names, which LDS instructions have on both GPUs, then gfx942's.
const std::map<std::string, Format, std::less<>> formats = {
    {"b8", {1}},       {"u8", {1}},           {"i8", {1, true}},    {"b16", {2}},
    {"u16", {2}},      {"i16", {2, true}},    {"b32", {4}},         {"b64", {8}},
    {"b96", {12}},     {"b128", {16}},        {"b256", {32}},       {"b512", {64}},
    {"byte", {1}},     {"ubyte", {1}},        {"sbyte", {1, true}}, {"short", {2}},
    {"ushort", {2}},   {"sshort", {2, true}}, {"dword", {4}},       {"dwordx2", {8}},
    {"dwordx3", {12}}, {"dwordx4", {16}},     {"dwordx8", {32}},    {"dwordx16", {64}},
};

struct Verb {
  std::string_view prefix;
  Access access;
  /// For the LDS instructions with two addresses, how many elements a step of their offsets is.
  unsigned pairStride = 0;
};

/// A prefix comes before any that is part of it.
const std::vector<Verb> verbs = {
    {"load_2addr_stride64_", Access::Read, 64},
    {"store_2addr_stride64_", Access::Write, 64},
    {"load_2addr_", Access::Read, 1},
    {"store_2addr_", Access::Write, 1},
    {"read2st64_", Access::Read, 64},
    {"write2st64_", Access::Write, 64},
    {"read2_", Access::Read, 1},
    {"write2_", Access::Write, 1},
    {"load_", Access::Read},
    {"store_", Access::Write},
    {"read_", Access::Read},
    {"write_", Access::Write},
};

struct Transfer {
  Address address;
  Operand registers;
};

void load(Wave &wave, unsigned lane, Bytes bytes, const Operand &registers, Format format) {
  const unsigned size = std::min(format.size, 4U);
  for (unsigned i = 0; i < registers.dwords; ++i) {
    uint64_t value = 0;
    std::memcpy(&value, &bytes[size_t{i} * 4], size);
    value = format.isSigned ? signExtend(value, 8 * size) : value;
    const Operand target = registers.part(i);
    wave.write(target, format.field.insert(value, wave.read(target, lane)), lane);
  }
}

void store(Wave &wave, unsigned lane, Bytes bytes, const Operand &registers, Format format) {
  for (unsigned i = 0; i < registers.dwords; ++i) {
    const uint64_t value = format.field.extract(wave.read(registers.part(i), lane));
    std::memcpy(&bytes[size_t{i} * 4], &value, std::min(format.size, 4U));
  }
}

std::vector<Transfer> takeTransfers(Space space, const Verb &verb, Format format,
                                    Instruction &instruction) {
  const bool loads = verb.access == Access::Read;
  const Operand destination = loads ? takeFirstOperand(instruction) : Operand();
  const Address address = takeAddress(space, instruction);
  if (verb.pairStride == 0)
    return {{address, loads ? destination : instruction.operands.at(0)}};

  std::vector<Transfer> pair;
  const unsigned dwords = format.size / 4;
  for (const unsigned i : {0, 1}) {
    pair.push_back(
        {address, loads ? destination.part(i * dwords, dwords) : instruction.operands.at(i)});
    pair[i].address.offset = instruction.modifiers.takeNumber("offset" + std::to_string(i)) *
                             verb.pairStride * format.size;
  }
  return pair;
}

Action run(const std::vector<Transfer> &transfers, Space space, Access access, Format format) {
  return [=](Wave &wave) {
    for (const unsigned lane : space == Space::Scalar ? std::vector{0U} : wave.activeLanes()) {
      // A load may overwrite its own address, so find both places first.
      std::array<Bytes, 2> places;
      for (size_t i = 0; i < transfers.size(); ++i)
        places[i] = transfers[i].address.resolve(wave, lane, format.size, access);
      for (size_t i = 0; i < transfers.size(); ++i)
        (access == Access::Read ? load : store)(wave, lane, places[i], transfers[i].registers,
                                                format);
    }
  };
}

} // namespace

Action bindTransfer(Instruction &instruction, const Gpu &) {
  std::string mnemonic = instruction.mnemonic;
  const Field field = eraseWord(mnemonic, "_d16_hi") ? highHalf
                      : eraseWord(mnemonic, "_d16")  ? lowHalf
                                                     : Field{0, 32};
  std::string_view rest = mnemonic;
  const std::optional<Space> space = consumeSpace(rest);
  const auto verb = std::ranges::find_if(
      verbs, [&](const Verb &each) { return consumePrefix(rest, each.prefix); });
  const auto named = formats.find(rest);
  if (!space || verb == verbs.end() || named == formats.end())
    return {};
  Format format = named->second;
  format.field = field;
  return run(takeTransfers(*space, *verb, format, instruction), *space, verb->access, format);
}

} // namespace gpusim
