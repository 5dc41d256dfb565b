#include "address.h"
#include "operation.h"
#include "semantics.h"

namespace gpusim {
namespace {

/// The new value of a cell is its operation on the old value and the data. For the instructions
/// that are not listed, that operation has the name that ends the mnemonic.
const std::map<std::string_view, std::string_view> renamed = {
    {"add", "add_u32"},  {"add_x2", "add_u64"}, {"sub", "sub_u32"},  {"and", "and_b32"},
    {"or", "or_b32"},    {"xor", "xor_b32"},    {"smin", "min_i32"}, {"smax", "max_i32"},
    {"umin", "min_u32"}, {"umax", "max_u32"},
};

uint32_t exchange(uint32_t, uint32_t value) {
  return value;
}
uint32_t swapIfEqual(uint32_t old, uint32_t value, uint32_t expected) {
  return old == expected ? value : old;
}

const std::map<std::string_view, Operation> exchanges = {
    {"swap", exchange},
    {"swap_b32", exchange},
    {"wrxchg_b32", exchange},
    {"storexchg_b32", exchange},
    {"cmpswap", swapIfEqual},
    {"cmpswap_b32", swapIfEqual},
    {"cmpstore_b32", swapIfEqual},
    // gfx942's LDS instruction alone has the expected value first.
    {"cmpst_b32", [](uint32_t old, uint32_t expected,
                     uint32_t value) { return swapIfEqual(old, value, expected); }},
};

const Operation *findUpdate(std::string_view name) {
  if (const auto found = exchanges.find(name); found != exchanges.end())
    return &found->second;
  return findOperation(renamed.contains(name) ? renamed.at(name) : name);
}

/// Outside LDS, the two values of a compare-and-swap come as one range of registers.
std::vector<Operand> splitData(const std::vector<Operand> &operands, unsigned dwords) {
  std::vector<Operand> data;
  for (const Operand &operand : operands)
    for (unsigned first = 0; first < operand.dwords; first += dwords)
      data.push_back(operand.part(first, dwords));
  return data;
}

} // namespace

Action bindAtomic(Instruction &instruction, const Gpu &) {
  std::string mnemonic = instruction.mnemonic;
  const bool saysReturn = eraseWord(mnemonic, "_rtn");
  std::string_view name = mnemonic;
  const std::optional<Space> space = consumeSpace(name);
  const bool isAtomic =
      space == Space::Lds || (space != Space::Scalar && consumePrefix(name, "atomic_"));
  const Operation *update = space && isAtomic ? findUpdate(name) : nullptr;
  if (!update)
    return {};

  const bool returnsOld =
      saysReturn || instruction.modifiers.takeFlag("glc") || instruction.modifiers.takeFlag("sc0");
  const Operand destination = returnsOld ? takeFirstOperand(instruction) : Operand{Operand::Null};
  const Address address = takeAddress(*space, instruction);
  const unsigned size = update->result.width / 8;
  return [=, data = splitData(instruction.operands, size / 4)](Wave &wave) {
    for (const unsigned lane : wave.activeLanes()) {
      const Bytes cell = address.resolve(wave, lane, size, Access::Write);
      Sources sources{};
      std::memcpy(sources.data(), cell.data(), size);
      for (size_t i = 0; i < data.size(); ++i)
        sources.at(i + 1) = wave.read(data[i], lane);
      const uint64_t updated = update->apply(sources).value;
      std::memcpy(cell.data(), &updated, size);
      wave.write(destination, sources[0], lane);
    }
  };
}

} // namespace gpusim
