#include "backends/elf/image.h"

#include "backends/support/error.h"
#include "backends/target/backend.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/ELF.h"

namespace ferry {
namespace {

using llvm::StringRef;
namespace object = llvm::object;

template <class Layout> llvm::Expected<Image> read(llvm::MemoryBufferRef bytes) {
  auto file = object::ELFFile<Layout>::create(bytes.getBuffer());
  if (!file)
    return file.takeError();
  const auto &header = file->getHeader();
  Image image{.type = header.e_type,
              .machine = header.e_machine,
              .flags = header.e_flags,
              .is64Bit = Layout::Is64Bits,
              .isBigEndian = !file->isLE(),
              .entry = header.e_entry,
              .file = bytes};
  if (header.e_phoff % alignof(typename Layout::Phdr) != 0)
    return failure("its program headers are misaligned");
  auto programHeaders = file->program_headers();
  if (!programHeaders)
    return programHeaders.takeError();
  for (const auto &programHeader : *programHeaders) {
    auto contents = file->getSegmentContents(programHeader);
    if (!contents)
      return contents.takeError();
    image.loadsOwnHeaders |= programHeader.p_type == llvm::ELF::PT_LOAD &&
                             programHeader.p_offset == 0 && !contents->empty();
    image.segments.emplace(programHeader.p_type, llvm::toStringRef(*contents));
  }
  return image;
}

} // namespace

StringRef Image::segment(unsigned segmentType) const {
  auto found = segments.find(segmentType);
  return found == segments.end() ? "" : found->second;
}

StringRef Image::loader() const {
  return segment(llvm::ELF::PT_INTERP).split('\0').first;
}

llvm::Expected<Image> readImage(llvm::MemoryBufferRef file) {
  StringRef bytes = file.getBuffer();
  if (!bytes.starts_with(llvm::ELF::ElfMagic))
    return failure("it is not an ELF file");
  auto [width, byteOrder] = object::getElfArchType(bytes);
  if (byteOrder != llvm::ELF::ELFDATA2LSB && byteOrder != llvm::ELF::ELFDATA2MSB)
    return failure("its header names no byte order");
  bool isBigEndian = byteOrder == llvm::ELF::ELFDATA2MSB;
  if (width == llvm::ELF::ELFCLASS64)
    return isBigEndian ? read<object::ELF64BE>(file) : read<object::ELF64LE>(file);
  return isBigEndian ? read<object::ELF32BE>(file) : read<object::ELF32LE>(file);
}

Firmware judgeFirmware(const Image &image, bool cpuRunsLinux) {
  if (image.type != llvm::ELF::ET_EXEC || !image.loader().empty())
    return Firmware::No;
  if (image.loadsOwnHeaders)
    return cpuRunsLinux ? Firmware::No : Firmware::Likely;
  // Only Linux has a use for being told what stack a program wants.
  bool mayBeForLinux = image.segments.contains(llvm::ELF::PT_GNU_STACK) ||
                       !image.segments.contains(llvm::ELF::PT_LOAD);
  return mayBeForLinux ? Firmware::Likely : Firmware::Surely;
}

bool sharesArchitecture(const Target &row, const Image &image) {
  return backendOf(row).elfMachine() == image.machine && row.isBigEndian() == image.isBigEndian;
}

std::vector<const Target *> targetsLike(const Image &image) {
  std::vector<const Target *> found;
  for (const Target &target : allTargets())
    if (sharesArchitecture(target, image) && target.abi == backendOf(target).abiOf(image))
      found.push_back(&target);
  return found;
}

} // namespace ferry
