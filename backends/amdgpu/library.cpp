// The device library is bitcode for no GPU in particular, which constants named __oclc_* adapt.
// Merely reading its 17,000 declarations takes longer than compiling a kernel, so the sysroot holds
// it as an archive of small modules.

#include "backends/amdgpu/library.h"

#include "backends/amdgpu/printf.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/TargetParser/TargetParser.h"
#include "llvm/Transforms/Utils/Local.h"

#include <map>

namespace ferry::gpu {
namespace {

using llvm::Module;
using llvm::StringRef;
using llvm::object::Archive;

/// The library tests for a few exact numbers, so a GPU that it does not know goes by the number of
/// one that it must be treated like.
unsigned isaNumber(StringRef processor) {
  StringRef known = llvm::StringSwitch<StringRef>(processor)
                        // No global wave sync, which a grid barrier would otherwise use.
                        .Cases({"gfx950", "gfx9-4-generic"}, "gfx942")
                        // No dot product instructions.
                        .Case("gfx90c", "gfx909")
                        .Case("gfx1013", "gfx1010")
                        .Default(processor);
  llvm::AMDGPU::IsaVersion version = llvm::AMDGPU::getIsaVersion(known);
  return version.Major * 1000 + version.Minor * 100 + version.Stepping;
}

void defineControls(Module &module, const Gpu &gpu, const LibrarySettings &settings) {
  const std::pair<StringRef, unsigned> controls[] = {
      {"__oclc_ABI_version", gpu.codeObjectVersion * 100},
      {"__oclc_ISA_version", isaNumber(gpu.processor())},
      {"__oclc_correctly_rounded_sqrt32", settings.roundsSqrtCorrectly},
      {"__oclc_daz_opt", settings.flushesDenormals},
      {"__oclc_finite_only_opt", settings.assumesFiniteMath},
      {"__oclc_unsafe_math_opt", settings.allowsUnsafeMath},
      {"__oclc_wavefrontsize64", gpu.waveSize == 64},
      {"__oclc_wavefrontsize_log2", llvm::Log2_32(gpu.waveSize)},
  };
  for (auto [name, value] : controls) {
    llvm::GlobalVariable *control = module.getNamedGlobal(name);
    if (!control || !control->isDeclaration() || !control->getValueType()->isIntegerTy())
      continue;
    control->setInitializer(llvm::ConstantInt::get(control->getValueType(), value));
    control->setConstant(true);
  }
}

/// Even at -O0: the branches for other GPUs hold instructions that this one lacks.
void dropBranchesNotTaken(llvm::Function &function) {
  for (bool hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (llvm::BasicBlock &block : function)
      hasChanged |= llvm::SimplifyInstructionsInBlock(&block);
    hasChanged |= llvm::removeUnreachableBlocks(function);
  }
}

/// The members that define what the module only declares, in the archive's order.
llvm::Expected<std::map<uint64_t, Archive::Child>>
neededMembers(const Module &module, const Archive &archive, llvm::StringSet<> &sought) {
  llvm::StringSet<> wanted;
  for (const llvm::GlobalValue &value : module.global_values())
    if (value.isDeclaration() && !value.getName().starts_with("llvm.") &&
        sought.insert(value.getName()).second)
      wanted.insert(value.getName());
  std::map<uint64_t, Archive::Child> members;
  if (wanted.empty())
    return members;
  for (const Archive::Symbol &symbol : archive.symbols()) {
    if (!wanted.contains(symbol.getName()))
      continue;
    llvm::Expected<Archive::Child> member = symbol.getMember();
    if (!member)
      return member.takeError();
    members.emplace(member->getChildOffset(), *member);
  }
  return members;
}

llvm::Error linkMember(llvm::Linker &linker, const Module &module, const Archive::Child &member) {
  llvm::Expected<llvm::MemoryBufferRef> bytes = member.getMemoryBufferRef();
  if (!bytes)
    return bytes.takeError();
  auto part = llvm::getLazyBitcodeModule(*bytes, module.getContext());
  if (!part)
    return part.takeError();
  (*part)->setDataLayout(module.getDataLayout());
  // This would label every kernel as OpenCL C 2.0, built by another compiler.
  while (!(*part)->named_metadata_empty())
    (*part)->eraseNamedMetadata(&*(*part)->named_metadata_begin());
  if (linker.linkInModule(std::move(*part), llvm::Linker::LinkOnlyNeeded))
    return failure("it conflicts with the source file");
  return llvm::Error::success();
}

llvm::Error linkArchive(Module &module, StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  if (!file)
    return llvm::errorCodeToError(file.getError());
  auto archive = Archive::create(**file);
  if (!archive)
    return archive.takeError();
  llvm::Linker linker(module);
  llvm::StringSet<> sought;
  while (true) {
    auto members = neededMembers(module, **archive, sought);
    if (!members || members->empty())
      return members.takeError();
    for (const Archive::Child &member : llvm::make_second_range(*members))
      if (llvm::Error error = linkMember(linker, module, member))
        return error;
  }
}

bool isReserved(StringRef name) {
  return name.starts_with("__") || name.starts_with("llvm.");
}

/// Whether the user's symbol stands for the library's of the same name. AMD's own helpers have
/// ordinary names, and OpenCL's functions are mangled like any `clamp` or `dot` in C++.
bool meansLibrary(const llvm::GlobalValue &value) {
  StringRef name = value.getName();
  bool isHelper =
      name.starts_with("sh_") || name.starts_with("sh2_") || name.starts_with("amd_fetch4_");
  return value.isDeclaration() && !isHelper &&
         (!name.starts_with("_Z") || isOpenCl(*value.getParent()));
}

/// Keeps the library and the user's other symbols from binding to each other, in either direction.
llvm::Error linkApartFromUsersNames(Module &module, StringRef path) {
  std::vector<std::pair<llvm::GlobalValue *, std::string>> hidden;
  for (llvm::GlobalValue &value : module.global_values())
    if (value.hasName() && !isReserved(value.getName()) && !meansLibrary(value)) {
      hidden.emplace_back(&value, value.getName());
      value.setName("");
    }
  llvm::Error error = linkArchive(module, path);
  for (const auto &[value, name] : hidden) {
    if (llvm::GlobalValue *namesake = module.getNamedValue(name))
      namesake->setName(name + ".library");
    value->setName(name);
  }
  return error;
}

} // namespace

llvm::Expected<std::vector<std::string>> linkLibrary(Module &module, const Gpu &gpu,
                                                     const LibrarySettings &settings) {
  std::vector<std::string> asked;
  llvm::SmallPtrSet<const llvm::GlobalValue *, 32> own;
  for (const llvm::GlobalValue &value : module.global_values())
    if (!value.isDeclaration())
      own.insert(&value);
    else if (!isReserved(value.getName()) && meansLibrary(value))
      asked.push_back(value.getName().str());
  if (llvm::Error error = linkApartFromUsersNames(module, settings.path))
    return failure("cannot use the device library '" + settings.path +
                   "': " + llvm::toString(std::move(error)));
  defineControls(module, gpu, settings);

  for (llvm::GlobalValue &value : module.global_values()) {
    if (value.isDeclaration() || own.contains(&value))
      continue;
    value.setLinkage(llvm::GlobalValue::InternalLinkage);
    if (auto *function = llvm::dyn_cast<llvm::Function>(&value)) {
      settings.adopt(*function);
      dropBranchesNotTaken(*function);
    }
  }
  std::erase_if(asked, [&](StringRef name) {
    const llvm::GlobalValue *value = module.getNamedValue(name);
    return !value || value->isDeclaration();
  });
  return asked;
}

} // namespace ferry::gpu
