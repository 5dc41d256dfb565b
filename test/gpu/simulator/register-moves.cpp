// Instructions that reach into another lane, or into a register chosen at run time.
#include "operation.h"
#include "semantics.h"

#include <bit>

namespace gpusim {
namespace {

using Operands = const std::vector<Operand> &;

/// Gives each active lane of `destination` its `valueFor(lane)`, reading all before writing any.
void assignLanes(Wave &wave, const Operand &destination,
                 const std::function<uint64_t(unsigned)> &valueFor) {
  std::map<unsigned, uint64_t> values;
  for (const unsigned lane : wave.activeLanes())
    values[lane] = valueFor(lane);
  for (const auto &[lane, value] : values)
    wave.write(destination, value, lane);
}

/// Counts the mask's bits that stand for lanes below this one. The mask covers 32 lanes from
/// `FirstLane`.
template <unsigned FirstLane> void countLowerLanes(Wave &wave, Operands operands) {
  assignLanes(wave, operands[0], [&](unsigned lane) {
    const uint32_t lower = lowBits(lane) >> FirstLane;
    return std::popcount(wave.read(operands[1], lane) & lower) + wave.read(operands[2], lane);
  });
}

Operand indexedByM0(Wave &wave, const Operand &base) {
  return base.part(wave.scalars[M0], base.dwords);
}

void readFirstLane(Wave &wave, Operands operands) {
  wave.write(operands[0],
             wave.read(operands[1], wave.exec() == 0 ? 0 : std::countr_zero(wave.exec())));
}

void readLane(Wave &wave, Operands operands) {
  wave.write(operands[0], wave.read(operands[1], wave.read(operands[2]) % wave.lanes));
}

void writeLane(Wave &wave, Operands operands) {
  wave.write(operands[0], wave.read(operands[1]), wave.read(operands[2]) % wave.lanes);
}

void scalarFromIndexed(Wave &wave, Operands operands) {
  wave.write(operands[0], wave.read(indexedByM0(wave, operands[1])));
}

void scalarToIndexed(Wave &wave, Operands operands) {
  wave.write(indexedByM0(wave, operands[0]), wave.read(operands[1]));
}

void vectorFromIndexed(Wave &wave, Operands operands) {
  assignLanes(wave, operands[0],
              [&](unsigned lane) { return wave.read(indexedByM0(wave, operands[1]), lane); });
}

void vectorToIndexed(Wave &wave, Operands operands) {
  assignLanes(wave, indexedByM0(wave, operands[0]),
              [&](unsigned lane) { return wave.read(operands[1], lane); });
}

const std::map<std::string_view, void (*)(Wave &, Operands)> plainMoves = {
    {"v_readfirstlane_b32", readFirstLane},
    {"v_readlane_b32", readLane},
    {"v_writelane_b32", writeLane},
    {"v_mbcnt_lo_u32_b32", countLowerLanes<0>},
    {"v_mbcnt_hi_u32_b32", countLowerLanes<32>},
    {"s_movrels_b32", scalarFromIndexed},
    {"s_movreld_b32", scalarToIndexed},
    {"v_movrels_b32", vectorFromIndexed},
    {"v_movreld_b32", vectorToIndexed},
};

/// Each lane names the one to read by a byte address. An inactive lane gives zero.
Action bindPermute(Instruction &instruction) {
  return [operands = instruction.operands,
          offset = instruction.modifiers.takeNumber("offset")](Wave &wave) {
    assignLanes(wave, operands[0], [&](unsigned lane) {
      const unsigned from = (wave.read(operands[1], lane) + offset) / 4 % wave.lanes;
      return hasBit(wave.exec(), from) ? wave.read(operands[2], from) : 0;
    });
  };
}

/// Each lane reads the lane of the other row of 16 that its four bits of the selectors name.
Action bindRowExchange(Instruction &instruction) {
  std::vector<unsigned> options = instruction.modifiers.takeList("op_sel");
  options.resize(2);
  return [operands = instruction.operands, readsInactive = options[0],
          readsZero = options[1]](Wave &wave) {
    assignLanes(wave, operands[0], [&](unsigned lane) {
      const uint64_t selectors = wave.read(operands[lane % 16 < 8 ? 2 : 3]);
      const unsigned from = ((lane ^ 16) & ~15U) + Field{lane % 8 * 4, 4}.extract(selectors);
      if (readsInactive || hasBit(wave.exec(), from))
        return wave.read(operands[1], from);
      return readsZero ? 0 : wave.read(operands[0], lane);
    });
  };
}

} // namespace

Action bindRegisterMove(Instruction &instruction, const Gpu &) {
  if (instruction.mnemonic == "ds_bpermute_b32")
    return bindPermute(instruction);
  if (instruction.mnemonic == "v_permlanex16_b32")
    return bindRowExchange(instruction);
  const auto move = plainMoves.find(instruction.mnemonic);
  if (move == plainMoves.end())
    return {};
  for (Operand &operand : instruction.operands)
    operand = withType(operand, typeOf<uint32_t>);
  return [run = move->second, operands = instruction.operands](Wave &wave) { run(wave, operands); };
}

} // namespace gpusim
