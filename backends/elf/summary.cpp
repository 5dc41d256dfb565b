#include "backends/elf/summary.h"

#include "backends/support/error.h"
#include "backends/target/backend.h"
#include "backends/target/resolve.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using llvm::StringRef;
namespace ELF = llvm::ELF;

llvm::Expected<MachineNeeds> needsByArchitecture(const ImageLayout &image) {
  switch (image.machine) {
  case ELF::EM_ARM:
    return armNeeds(image);
  case ELF::EM_MIPS:
    return mipsNeeds(image);
  case ELF::EM_AARCH64:
    // Its files do not record which extensions they use, and all may use the FPU.
    return MachineNeeds{.architecture = "aarch64", .floatAbi = "hard", .abi = "aapcs"};
  default:
    return failure("it is for the machine '" + ELF::convertEMachineToArchName(image.machine) +
                   "', which is none of ferry's");
  }
}

llvm::Expected<StringRef> kindOf(const ImageLayout &image, const LoaderNeeds &linking) {
  if (image.type == ELF::ET_REL)
    return "object";
  if (image.type != ELF::ET_EXEC && image.type != ELF::ET_DYN)
    return failure("it is neither a program, a library nor an object");
  // A library may name a loader too, as glibc does, and older linkers do not mark a program.
  if (image.type == ELF::ET_DYN && !linking.isProgram &&
      (image.loader().empty() || !linking.ownName.empty()))
    return "shared library";
  return image.loader().empty() ? "static program" : "dynamic program";
}

void addSize(ImageSizes &sizes, const Region &region) {
  if (!(region.flags & ELF::SHF_ALLOC))
    return;
  bool isWritable = region.flags & ELF::SHF_WRITE;
  uint64_t stored = std::min<uint64_t>(region.contents.size(), region.size);
  uint64_t zeroed = region.size - stored;
  (isWritable && !(region.flags & ELF::SHF_EXECINSTR) ? sizes.data : sizes.text) += stored;
  sizes.bss += zeroed;
  sizes.flash += stored;
  // Tables of constructors are marked as writable, and yet stay in flash.
  if (region.loadAddress != region.address || (isWritable && region.type == ELF::SHT_PROGBITS))
    sizes.ram += stored;
  // Zeroed thread-local data overlaps the section that gives it room.
  if (!(region.flags & ELF::SHF_TLS))
    sizes.ram += zeroed;
}

ImageSizes sizesOf(const ImageLayout &image) {
  ImageSizes sizes;
  for (const Region &region : image.sections.empty() ? image.loads : image.sections)
    addSize(sizes, region);
  return sizes;
}

/// A static program does not name its C library, but glibc's start-up code leaves a note.
bool usesGlibc(const ImageLayout &image, const LoaderNeeds &linking) {
  return llvm::is_contained(linking.libraries, "libc.so.6") || !linking.glibcVersion.empty() ||
         std::ranges::count(image.sections, ".note.ABI-tag", &Region::name) > 0;
}

bool hasSystemOf(const Target &row, const ImageLayout &image, const ImageSummary &summary) {
  if (summary.isFirmware || summary.machine.runsNoLinux)
    return !row.isLinux();
  if (!summary.loader.empty())
    return row.loader == summary.loader;
  return row.isLinux() && (row.libc == "musl") != usesGlibc(image, summary.linking);
}

/// Of the rows whose libraries fit the image, the one for the newest CPU.
const Target *targetOf(const ImageLayout &image, const ImageSummary &summary) {
  const Target *best = nullptr;
  size_t bestLevel = 0;
  for (const Target &row : allTargets()) {
    if (!sharesArchitecture(row, image) || !hasSystemOf(row, image, summary))
      continue;
    auto resolved = llvm::expectedToOptional(resolveTarget({&row, summary.machine.flags}));
    if (!resolved || resolved->row != &row || !resolved->whyNoLibraries.empty())
      continue;
    size_t level = machineOf(row).instructions.size();
    // With no CPU on record, nothing speaks for a newer one.
    if (!best || (summary.machine.cpu.empty() ? level < bestLevel : level > bestLevel))
      std::tie(best, bestLevel) = std::pair(&row, level);
  }
  return best;
}

} // namespace

llvm::Expected<MachineNeeds> machineNeeds(const ImageLayout &image) {
  llvm::Expected<MachineNeeds> needs = needsByArchitecture(image);
  if (needs)
    std::erase_if(needs->flags, [](const Flag &flag) { return flag.value.empty(); });
  return needs;
}

llvm::Expected<ImageSummary> summarize(const ImageLayout &image) {
  ImageSummary summary{
      .isBigEndian = image.isBigEndian, .loader = image.loader(), .sizes = sizesOf(image)};
  if (llvm::Error error = machineNeeds(image).moveInto(summary.machine))
    return error;
  if (llvm::Error error = loaderNeeds(image).moveInto(summary.linking))
    return error;
  if (llvm::Error error = kindOf(image, summary.linking).moveInto(summary.kind))
    return error;
  summary.isFirmware = judgeFirmware(image, !summary.machine.runsNoLinux) != Firmware::No;
  if (summary.isFirmware)
    summary.kind = "firmware";
  summary.target = targetOf(image, summary);
  return summary;
}

} // namespace ferry
