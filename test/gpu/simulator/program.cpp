#include "program.h"

#include "fault.h"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

#include <utility>

namespace gpusim {
namespace {

/// Far more than any wave in the tests needs, so that a loop which never ends fails rather than
/// hangs.
constexpr uint64_t instructionLimit = 500'000;

LLVMDisasmContextRef createDisassembler(const Gpu &gpu) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  return LLVMCreateDisasmCPU("amdgcn-amd-amdhsa", gpu.name, nullptr, 0, nullptr, nullptr);
}

Action bindSingle(std::string_view text, const Gpu &gpu) {
  for (const auto bindFamily : {bindControl, bindRegisterMove, bindTransfer, bindAtomic, bindScalar,
                                bindPacked, bindVector}) {
    Instruction instruction = parseInstruction(text);
    if (Action action = bindFamily(instruction, gpu)) {
      instruction.modifiers.requireAllTaken();
      return action;
    }
  }
  return {};
}

Action bindText(std::string_view text, const Gpu &gpu) {
  constexpr std::string_view separator = " :: ";
  const size_t middle = text.find(separator);
  if (middle == std::string_view::npos)
    return bindSingle(text, gpu);
  Instruction first = parseInstruction(text.substr(0, middle));
  Instruction second = parseInstruction(text.substr(middle + separator.size()));
  return bindDual(first, second, gpu);
}

} // namespace

Program::Program(const CodeObject &codeObject)
    : codeObject(codeObject), disassembler(createDisassembler(*codeObject.gpu), LLVMDisasmDispose) {
}

Program::Decoded &Program::decode(uint64_t address) {
  if (const auto known = decoded.find(address); known != decoded.end())
    return known->second;
  const uint64_t offset = address - codeObject.codeAddress;
  if (offset >= codeObject.code.size())
    throw Fault("jump to an address outside the code");
  const Bytes bytes = codeObject.code.subspan(offset);
  std::array<char, 256> buffer{};
  const size_t size = LLVMDisasmInstruction(disassembler.get(), bytes.data(), bytes.size(), address,
                                            buffer.data(), buffer.size());
  if (size == 0)
    throw Fault("no valid instruction at offset " + std::to_string(offset) + " of the code");
  std::string_view text = buffer.data();
  consumePrefix(text, "\t");
  return decoded[address] = {std::string(text), size};
}

void Program::run(Wave &wave) {
  while (wave.state == Wave::State::Running) {
    Decoded &instruction = decode(wave.pc);
    wave.pc += instruction.size;
    instruction.hasRun = true;
    try {
      if (++wave.instructionsRun > instructionLimit)
        throw Fault("the kernel does not end");
      if (!instruction.action)
        instruction.action = bindText(instruction.text, gpu());
      if (!instruction.action)
        throw Fault("unknown instruction");
      instruction.action(wave);
    } catch (const std::exception &error) {
      throw Fault(std::string(error.what()) + ": " + instruction.text);
    }
  }
}

Trace Program::takeTrace() {
  Trace texts;
  for (auto &[address, instruction] : decoded)
    if (std::exchange(instruction.hasRun, false))
      texts.insert(instruction.text);
  return texts;
}

} // namespace gpusim
