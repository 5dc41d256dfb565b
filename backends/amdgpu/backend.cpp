// AMDGPU. Code for one GPU runs on no other, so there is no oldest CPU to fall back on: every
// compile names its GPU. The result is a shared object that a host program's runtime loads. A
// kernel's registers and local memory are sized for all that it calls, so code is generated only
// once the whole program is known.

#include "backends/target/backend.h"

#include "backends/amdgpu/link_check.h"
#include "backends/support/error.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr StringRef deviceOnly = "ferry compiles only the device side of a program";

constexpr FlagRule rules[] = {
    {"-mwavefrontsize32", FlagRule::Replace, "-mno-wavefrontsize64"},
    // What ferry does in any case.
    {"--genco", FlagRule::Replace, ""},
    {"--cuda-device-only", FlagRule::Replace, ""},
    {"--offload-device-only", FlagRule::Replace, ""},
    {"-fgpu-rdc", FlagRule::Replace, ""},
    {"-flto*", FlagRule::Replace, ""},
    {"--hip-link", FlagRule::Replace, ""},
    {"-fno-hip-emit-relocatable", FlagRule::Replace, ""},
    // These choose how Clang joins device code to host code.
    {"--offload-new-driver", FlagRule::Replace, ""},
    {"--no-offload-new-driver", FlagRule::Replace, ""},
    {"-fhip-emit-relocatable", FlagRule::Refuse, "", "use -c for an object that ferry can link"},
    {"-march=*", FlagRule::Refuse, "", "name the GPU with -mcpu= or --offload-arch="},
    {"--cuda-host-only", FlagRule::Refuse, "", deviceOnly},
    {"--offload-host-only", FlagRule::Refuse, "", deviceOnly},
    {"--offload-compress", FlagRule::Warn, "", "ferry does not compress bundles"},
    {"-m32", FlagRule::Refuse, "", "GPU code has 64-bit pointers"},
};

class Amdgpu final : public Backend {
public:
  // One command may name several GPUs, so checking them is left to gpu::chooseGpu.
  llvm::Expected<Machine> describe(const Target &, const Flags &) const override {
    return Machine{.clangFlags = {"-nogpulib"}};
  }

  llvm::ArrayRef<FlagRule> flagRules() const override { return rules; }
  llvm::Error checkLink(const Resolution &files) const override { return gpu::checkLink(files); }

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
