// `v_pk_NAME` is the operation NAME twice, once for each element of the destination.
#include "lanewise.h"

namespace gpusim {
namespace {

Field element(unsigned index, unsigned width) {
  return {index * width, width};
}

Lanewise bindElement(unsigned index, const Operation &operation, Instruction &instruction) {
  const unsigned width = operation.result.width;
  const std::vector<unsigned> picks =
      instruction.modifiers.takeList(index == 0 ? "op_sel" : "op_sel_hi");
  const std::vector<unsigned> negations =
      instruction.modifiers.takeList(index == 0 ? "neg_lo" : "neg_hi");

  Lanewise step{
      .operation = &operation, .destination = instruction.operands.at(0), .preservesRest = true};
  step.destination.field = element(index, width);
  for (size_t i = 0; i < operation.sources.size(); ++i) {
    Operand source = withType(instruction.operands.at(i + 1), operation.sources[i]);
    source.field = element(picks.empty() ? index : picks.at(i), width);
    source.negated = !negations.empty() && negations.at(i);
    step.sources.push_back(source);
  }
  return step;
}

/// The exception: each element comes from a source of its own, and `op_sel` picks for both.
Action bindPackedMove(Instruction &instruction) {
  const std::vector<unsigned> picks = instruction.modifiers.takeList("op_sel");
  std::vector<Lanewise> steps;
  for (const unsigned index : {0, 1}) {
    Operand source = withType(instruction.operands.at(index + 1), typeOf<uint32_t>);
    source.field = element(picks.empty() ? 0 : picks.at(index), 32);
    steps.push_back({findOperation("mov_b32"), {source}, instruction.operands[0].part(index)});
  }
  return runTogether(steps);
}

} // namespace

Action bindPacked(Instruction &instruction, const Gpu &) {
  std::string_view name = instruction.mnemonic;
  if (name == "v_pk_mov_b32")
    return bindPackedMove(instruction);
  if (!consumePrefix(name, "v_pk_"))
    return {};
  const Operation *operation =
      findOperation(std::string(name) + (instruction.modifiers.takeFlag("clamp") ? "_clamp" : ""));
  if (!operation)
    return {};
  return runTogether(
      {bindElement(0, *operation, instruction), bindElement(1, *operation, instruction)});
}

} // namespace gpusim
