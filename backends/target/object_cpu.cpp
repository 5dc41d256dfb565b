#include "backends/target/object_cpu.h"

#include "backends/elf/needs.h"
#include "backends/target/backend.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {

// What cannot be read is left for the linker to report.
Flags olderCpuOf(llvm::StringRef path, const Target &row) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  auto image = file ? llvm::expectedToOptional(readImageLayout(**file)) : std::nullopt;
  if (!image || !sharesArchitecture(row, *image))
    return {};
  auto needs = llvm::expectedToOptional(machineNeeds(*image));
  if (!needs || needs->cpu.empty())
    return {};
  auto machine = llvm::expectedToOptional(backendOf(row).describe(row, needs->flags));
  Machine libraries = machineOf(row);
  if (!machine || machine->abi != libraries.abi || machine->canRun(libraries))
    return {};
  Flags flags{makeFlag("-march=", needs->cpu)};
  if (!row.fpu.empty())
    flags.push_back(makeFlag("-mfpu=", needs->fpu));
  return flags;
}

} // namespace ferry
