#include "backends/amdgpu/objects.h"

#include "backends/amdgpu/bundle.h"
#include "backends/amdgpu/kernels.h"
#include "backends/amdgpu/passes.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry::gpu {
namespace {

using llvm::Error;
using llvm::StringRef;

Error checkFits(StringRef bytes, const Gpu &gpu);

Error compiledFor(StringRef found, StringRef wanted) {
  return failure("it was compiled for " + found + ", not for " + wanted);
}

Error checkBitcode(StringRef bytes, const Gpu &gpu) {
  llvm::Expected<std::string> found = gpuOfBitcode({bytes, ""});
  if (!found)
    return found.takeError();
  if (!found->empty() && *found != gpu.description())
    return compiledFor(*found, gpu.description());
  return Error::success();
}

/// An object with no kernels has no metadata, but the linker compares it with those that have.
Error checkMachineCode(StringRef bytes, const Gpu &gpu) {
  auto aligned = llvm::MemoryBuffer::getMemBufferCopy(bytes);
  llvm::Expected<ImageLayout> image = readImageLayout(*aligned);
  if (!image)
    return image.takeError();
  if (!isCodeObject(*image))
    return failure("it was not compiled for a GPU");
  std::optional<CodeObject> object = llvm::expectedToOptional(readCodeObject(*image));
  if (object && !object->gpuId.empty() && object->gpuId != gpu.id)
    return compiledFor(object->gpuId, gpu.id);
  return Error::success();
}

Error checkMembers(StringRef bytes, const Gpu &gpu) {
  auto archive = llvm::object::Archive::create({bytes, ""});
  if (!archive || (*archive)->isThin())
    return archive.takeError();
  Error listing = Error::success();
  for (const auto &member : (*archive)->children(listing)) {
    llvm::Expected<StringRef> contents = member.getBuffer();
    if (Error error = contents ? checkFits(*contents, gpu) : contents.takeError())
      return llvm::joinErrors(std::move(error), std::move(listing));
  }
  return listing;
}

/// Whatever else a file may be is for the linker to judge.
Error checkFits(StringRef bytes, const Gpu &gpu) {
  if (isBundle(bytes))
    return failure("it holds bundles, and a static library can serve only one GPU");
  switch (llvm::identify_magic(bytes)) {
  case llvm::file_magic::bitcode:
    return checkBitcode(bytes, gpu);
  case llvm::file_magic::archive:
    return checkMembers(bytes, gpu);
  case llvm::file_magic::elf_relocatable:
    return checkMachineCode(bytes, gpu);
  case llvm::file_magic::elf_shared_object:
    return failure("it is linked already, and a code object cannot depend on another");
  default:
    return Error::success();
  }
}

llvm::Expected<StringRef> entryFor(StringRef bundle, const Gpu &gpu) {
  llvm::Expected<std::vector<BundleEntry>> entries = readBundle(bundle);
  if (!entries)
    return entries.takeError();
  std::vector<StringRef> others;
  for (const BundleEntry &entry : *entries) {
    if (entry.gpuId == gpu.id)
      return entry.contents;
    others.push_back(entry.gpuId);
  }
  return compiledFor(llvm::join(others, ", "), gpu.id);
}

} // namespace

llvm::Expected<StringRef> objectToLink(StringRef bytes, const Gpu &gpu) {
  llvm::Expected<StringRef> object = isBundle(bytes) ? entryFor(bytes, gpu) : bytes;
  if (object)
    if (Error error = checkFits(*object, gpu))
      return error;
  return object;
}

} // namespace ferry::gpu
