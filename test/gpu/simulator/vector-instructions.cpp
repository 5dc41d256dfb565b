#include "fault.h"
#include "lanewise.h"

namespace gpusim {
namespace {

const std::map<std::string, Field> subDwordFields = {
    {"BYTE_0", {0, 8}},  {"BYTE_1", {8, 8}},   {"BYTE_2", {16, 8}}, {"BYTE_3", {24, 8}},
    {"WORD_0", lowHalf}, {"WORD_1", highHalf}, {"DWORD", {0, 32}},
};

void takeSubDwordSelections(Lanewise &step, Modifiers &modifiers) {
  for (size_t i = 0; i < step.sources.size(); ++i)
    if (const auto field = modifiers.take("src" + std::to_string(i) + "_sel"))
      step.sources[i].field = subDwordFields.at(*field);
  if (const auto field = modifiers.take("dst_sel"))
    step.destination.field = subDwordFields.at(*field);
  if (const auto rest = modifiers.take("dst_unused")) {
    if (*rest == "UNUSED_SEXT")
      throw Fault("unknown modifier dst_unused:" + *rest);
    step.preservesRest = *rest == "UNUSED_PRESERVE";
  }
}

/// `op_sel` has an element for each source and a last one for the destination.
void takeHalfSelections(Lanewise &step, const std::string &name, Modifiers &modifiers,
                        const Gpu &gpu) {
  const std::vector<unsigned> isHigh = modifiers.takeList("op_sel");
  for (size_t i = 0; i < isHigh.size(); ++i)
    if (isHigh[i])
      (i + 1 == isHigh.size() ? step.destination : step.sources.at(i)).field = highHalf;
  if (step.operation->result.width == 16) {
    step.destination.field.width = 16;
    // Without half registers, only the three-source encodings keep the other half.
    step.preservesRest =
        gpu.hasHalfRegisters || (step.sources.size() == 3 && !name.starts_with("mad_legacy"));
  }
}

/// `name` is the mnemonic without `v_` or `v_dual_`.
std::optional<Lanewise> bindLanewise(std::string name, Instruction &instruction, const Gpu &gpu) {
  const bool writesExec = name.starts_with("cmpx_") && eraseWord(name, "x");
  Lanewise step{findOperation(name)};
  if (!step.operation)
    return std::nullopt;
  if (step.operation->result.isFloat) {
    step.clamps = instruction.modifiers.takeFlag("clamp");
  } else if (const Operation *saturating = findOperation(name + "_clamp")) {
    step.operation = instruction.modifiers.takeFlag("clamp") ? saturating : step.operation;
  }

  auto next = instruction.operands.cbegin();
  if (!step.operation->result.isFlag())
    step.destination = *next++;
  // On gfx1100, `v_cmpx` has no operands but its two sources.
  const bool writesOnlyExec = writesExec && instruction.operands.size() == 2;
  if (step.operation->setsFlag && !writesOnlyExec)
    step.flagDestinations.push_back(*next++);
  if (writesExec)
    step.flagDestinations.push_back(laneMask(Exec, gpu.lanes));
  step.sources = sourcesOf(*step.operation, {next, instruction.operands.cend()}, step.destination,
                           laneMask(Vcc, gpu.lanes));

  takeHalfSelections(step, name, instruction.modifiers, gpu);
  takeSubDwordSelections(step, instruction.modifiers);
  step.shuffle = takeLaneShuffle(instruction.modifiers, gpu.lanes);
  return step;
}

std::optional<Lanewise> bindWithPrefix(std::string_view prefix, Instruction &instruction,
                                       const Gpu &gpu) {
  std::string_view name = instruction.mnemonic;
  return consumePrefix(name, prefix) ? bindLanewise(std::string(name), instruction, gpu)
                                     : std::nullopt;
}

Action bindReciprocal(Instruction &instruction, const Gpu &gpu) {
  Lanewise step = *bindLanewise("rcp_f32", instruction, gpu);
  // In the order of Rounding.
  std::vector<Action> actions;
  for (const char *name : {"rcp_f32", "rcp_f32_toward_zero", "rcp_f32_away_from_zero"}) {
    step.operation = findOperation(name);
    actions.push_back(runTogether({step}));
  }
  return [actions](Wave &wave) { actions[static_cast<size_t>(wave.reciprocal)](wave); };
}

/// The modifier is the truth table of three inputs, with the first as its highest index bit.
Action bindTruthTable(Instruction &instruction, const Gpu &gpu) {
  instruction.operands.push_back(
      {.kind = Operand::Integer,
       .constant = static_cast<uint64_t>(instruction.modifiers.takeNumber("bitop3"))});
  Lanewise step = *bindWithPrefix("v_", instruction, gpu);
  step.preservesRest = step.operation->result.width == 16;
  return runTogether({step});
}

} // namespace

Action bindVector(Instruction &instruction, const Gpu &gpu) {
  for (const char *reciprocal : {"v_rcp_f32", "v_rcp_iflag_f32", "v_s_rcp_f32"})
    if (instruction.mnemonic == reciprocal)
      return bindReciprocal(instruction, gpu);
  // The modifier says which factors are signed.
  if (instruction.mnemonic == "v_dot4_i32_iu8" &&
      instruction.modifiers.takeList("neg_lo") == std::vector{1U, 1U, 0U})
    instruction.mnemonic = "v_dot4_i32_i8";
  if (instruction.mnemonic == "v_bitop3_b16" || instruction.mnemonic == "v_bitop3_b32")
    return bindTruthTable(instruction, gpu);
  const auto step = bindWithPrefix("v_", instruction, gpu);
  return step ? runTogether({*step}) : Action();
}

Action bindDual(Instruction &first, Instruction &second, const Gpu &gpu) {
  const auto firstStep = bindWithPrefix("v_dual_", first, gpu),
             secondStep = bindWithPrefix("v_dual_", second, gpu);
  return firstStep && secondStep ? runTogether({*firstStep, *secondStep}) : Action();
}

} // namespace gpusim
