#include "backends/elf/layout.h"

#include "backends/elf/visit.h"
#include "backends/support/error.h"
#include "llvm/ADT/StringExtras.h"

namespace ferry {
namespace {

using llvm::StringRef;
namespace ELF = llvm::ELF;
namespace object = llvm::object;

/// readImage has checked the program headers.
template <class Layout> void readLoads(const object::ELFFile<Layout> &file, ImageLayout &image) {
  for (const auto &header : llvm::cantFail(file.program_headers())) {
    if (header.p_type != ELF::PT_LOAD)
      continue;
    uint64_t flags = ELF::SHF_ALLOC | (header.p_flags & ELF::PF_W ? ELF::SHF_WRITE : 0U);
    image.loads.push_back(
        {.type = ELF::SHT_PROGBITS,
         .flags = flags,
         .address = header.p_vaddr,
         .loadAddress = header.p_paddr,
         .size = header.p_memsz,
         .contents = llvm::toStringRef(llvm::cantFail(file.getSegmentContents(header)))});
  }
}

const Region *loadAt(const ImageLayout &image, uint64_t address) {
  auto found = llvm::find_if(image.loads, [&](const Region &load) {
    return address >= load.address && address - load.address < load.contents.size();
  });
  return found == image.loads.end() ? nullptr : &*found;
}

/// Overlays share their addresses, so a section's place in the file tells its segment.
const Region *loadOf(const ImageLayout &image, uint64_t address, StringRef contents) {
  auto found = llvm::find_if(image.loads, [&](const Region &load) {
    return contents.data() >= load.contents.begin() && contents.data() < load.contents.end() &&
           address - load.address == static_cast<size_t>(contents.data() - load.contents.data());
  });
  return found == image.loads.end() ? loadAt(image, address) : &*found;
}

template <class Layout>
llvm::Error readTables(const object::ELFFile<Layout> &file, ImageLayout &image) {
  image.abiVersion = file.getHeader().e_ident[ELF::EI_ABIVERSION];
  readLoads(file, image);
  auto headers = file.sections();
  if (!headers)
    return headers.takeError();
  for (const auto &header : *headers) {
    auto name = file.getSectionName(header);
    if (!name)
      return name.takeError();
    bool isEmpty = header.sh_type == ELF::SHT_NOBITS || header.sh_type == ELF::SHT_NULL;
    auto contents = isEmpty ? llvm::ArrayRef<uint8_t>() : file.getSectionContents(header);
    if (!contents)
      return contents.takeError();
    const Region *load = loadOf(image, header.sh_addr, llvm::toStringRef(*contents));
    image.sections.push_back(
        {.name = *name,
         .type = header.sh_type,
         .flags = header.sh_flags,
         .address = header.sh_addr,
         .loadAddress = header.sh_addr + (load ? load->loadAddress - load->address : 0),
         .size = header.sh_size,
         .contents = llvm::toStringRef(*contents)});
  }
  return llvm::Error::success();
}

llvm::Error damaged(llvm::Error cause) {
  return failure("it is truncated or damaged: " + llvm::toString(std::move(cause)));
}

} // namespace

StringRef ImageLayout::section(unsigned sectionType) const {
  auto found = std::ranges::find(sections, sectionType, &Region::type);
  return found == sections.end() ? "" : found->contents;
}

StringRef ImageLayout::bytesAt(uint64_t address) const {
  const Region *load = loadAt(*this, address);
  return load ? load->contents.substr(address - load->address) : "";
}

llvm::Expected<ImageLayout> readImageLayout(llvm::MemoryBufferRef file) {
  llvm::Expected<Image> headers = readImage(file);
  if (!headers)
    return file.getBuffer().starts_with(ELF::ElfMagic) ? damaged(headers.takeError())
                                                       : headers.takeError();
  ImageLayout image{std::move(*headers)};
  if (llvm::Error error = visitElf(image, [&](const auto &elf) { return readTables(elf, image); }))
    return damaged(std::move(error));
  return image;
}

} // namespace ferry
