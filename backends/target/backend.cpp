#include "backends/target/backend.h"

#include "backends/support/error.h"
#include "llvm/ADT/StringSwitch.h"

namespace ferry {

bool Machine::canRun(const Machine &libraries) const {
  return abi == libraries.abi && std::ranges::includes(instructions, libraries.instructions);
}

const Backend &backendOf(const Target &target) {
  return llvm::StringSwitch<const Backend &(*)()>(target.backend)
      .Case("aarch64", aarch64Backend)
      .Case("amdgpu", amdgpuBackend)
      .Case("arm", armBackend)
      .Case("mips", mipsBackend)
      .DefaultUnreachable("targets.json names an unknown back end")();
}

Machine machineOf(const Target &row) {
  return llvm::cantFail(backendOf(row).describe(row, {}));
}

std::string byteOrderFlag(const Target &row, const Flags &flags) {
  if (const Flag *flag = lastOf(flags, {"-mbig-endian", "-mlittle-endian"}))
    return flag->name;
  return row.isBigEndian() ? "-mbig-endian" : "-mlittle-endian";
}

llvm::StringRef floatAbiOf(const Target &row, const Flags &flags) {
  const Flag *flag = lastOf(flags, {"-msoft-float", "-mhard-float", "-mfloat-abi="});
  if (!flag)
    return row.floatAbi;
  return llvm::StringSwitch<llvm::StringRef>(flag->name)
      .Case("-msoft-float", "soft")
      .Case("-mhard-float", "hard")
      .Default(flag->value);
}

const Flag *cpuFlag(const Flags &flags) {
  return lastOf(flags, {"-march=", "-mcpu="});
}

llvm::Error unknownCpu(const Target &row, const Flag &flag) {
  return failure("unknown CPU in '" + flag.asWritten + "'; 'ferry --target=" + row.triple +
                 " -mcpu=help' lists the known ones");
}

} // namespace ferry
