#include "backends/elf/inspection.h"

#include "backends/amdgpu/bundle.h"
#include "backends/support/error.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

using llvm::Expected;
using llvm::StringRef;

Expected<ImageLayout> readMachineCode(llvm::MemoryBufferRef file) {
  switch (llvm::identify_magic(file.getBuffer())) {
  case llvm::file_magic::bitcode:
    return failure("it is LLVM bitcode, which has no machine code until it is linked");
  case llvm::file_magic::archive:
    return failure("it is a static library; 'ferry ar x' takes out its objects");
  default:
    return readImageLayout(file);
  }
}

Expected<gpu::CodeObject> readEntry(const gpu::BundleEntry &entry) {
  // LLVM reads ELF headers in place, and a bundle need not align its entries.
  auto aligned = llvm::MemoryBuffer::getMemBufferCopy(entry.contents);
  Expected<ImageLayout> image = readMachineCode(*aligned);
  if (!image)
    return image.takeError();
  return gpu::readCodeObject(*image);
}

Expected<Inspection> inspectBundle(StringRef bytes) {
  auto entries = gpu::readBundle(bytes);
  if (!entries)
    return entries.takeError();
  GpuSummary summary{.isBundle = true};
  for (const gpu::BundleEntry &entry : *entries)
    if (llvm::Error error = readEntry(entry).moveInto(summary.codeObjects.emplace_back()))
      return failure("in its entry for " + entry.gpuId + ", " + llvm::toString(std::move(error)));
  return summary;
}

} // namespace

Expected<Inspection> inspect(llvm::MemoryBufferRef file) {
  if (gpu::isBundle(file.getBuffer()))
    return inspectBundle(file.getBuffer());
  Expected<ImageLayout> image = readMachineCode(file);
  if (!image)
    return image.takeError();
  if (!gpu::isCodeObject(*image))
    return summarize(*image);
  Expected<gpu::CodeObject> object = gpu::readCodeObject(*image);
  if (!object)
    return object.takeError();
  return GpuSummary{.isBundle = false, .codeObjects = {std::move(*object)}};
}

} // namespace ferry
