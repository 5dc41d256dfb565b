// AMDGPU. Code for one GPU runs on no other, so there is no oldest CPU to fall back on: every
// compile names its GPU. The result is a shared object that a host program's runtime loads.

#include "backends/backend.h"

#include "backends/error.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/TargetParser/TargetParser.h"

namespace ferry {
namespace {

using llvm::StringRef;

class Amdgpu final : public Backend {
public:
  llvm::Expected<Machine> describe(const Target &row, const Flags &flags) const override {
    const Flag *gpu = lastOf(flags, {"-mcpu="});
    if (gpu && llvm::AMDGPU::parseArchAMDGCN(StringRef(gpu->value).split(':').first) ==
                   llvm::AMDGPU::GK_NONE)
      return unknownCpu(row, *gpu);
    return Machine{.clangFlags = {"-nogpulib"}};
  }

  unsigned elfMachine() const override { return llvm::ELF::EM_AMDGPU; }
  StringRef abiOf(const Image &) const override { return "hsa"; }
  llvm::Expected<StringRef> qemuCpuFor(const Image &) const override {
    return failure("it is a GPU code object, which a HIP or OpenCL host program loads");
  }
};

} // namespace

const Backend &amdgpuBackend() {
  static const Amdgpu backend;
  return backend;
}

} // namespace ferry
