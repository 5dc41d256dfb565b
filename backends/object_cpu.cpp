#include "backends/object_cpu.h"

#include "backends/backend.h"
#include "backends/image_needs.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {

// What cannot be read is left for the linker to report.
std::optional<std::string> olderMachineOf(llvm::StringRef path, const Target &row) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  auto image = file ? llvm::expectedToOptional(readImageLayout(**file)) : std::nullopt;
  if (!image || !sharesArchitecture(row, *image))
    return std::nullopt;
  auto needs = llvm::expectedToOptional(machineNeeds(*image));
  if (!needs || needs->cpu.empty())
    return std::nullopt;
  auto machine = llvm::expectedToOptional(backendOf(row).describe(row, needs->flags));
  Machine libraries = machineOf(row);
  if (!machine || machine->abi != libraries.abi || machine->canRun(libraries))
    return std::nullopt;
  return row.fpu.empty() ? needs->cpu : needs->cpu + " with " + needs->fpu;
}

} // namespace ferry
