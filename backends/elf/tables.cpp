#include "backends/elf/tables.h"

#include "backends/elf/visit.h"
#include "backends/support/error.h"

namespace ferry {
namespace {

using llvm::cantFail;
namespace ELF = llvm::ELF;

/// `header` is that of a section or a segment, which gives the offset and the alignment.
llvm::Error addNotes(std::vector<Note> &notes, const auto &file, const auto &header,
                     uint64_t offset, uint64_t alignment) {
  // LLVM reads them in place.
  if (offset % 4 != 0)
    return failure("a note is misaligned");
  llvm::Error error = llvm::Error::success();
  for (const auto &note : file.notes(header, error))
    notes.push_back({note.getName(), note.getType(),
                     note.getDescAsStringRef(std::max<uint64_t>(alignment, 4))});
  return error;
}

void addSymbols(std::vector<Symbol> &symbols, const auto &file, const auto &table,
                const ImageLayout &image) {
  auto entries = llvm::expectedToOptional(file.symbols(&table));
  auto names = llvm::expectedToOptional(file.getStringTableForSymtab(table));
  if (!entries || !names)
    return;
  for (const auto &entry : *entries) {
    Symbol symbol{llvm::expectedToOptional(entry.getName(*names)).value_or(""), entry.st_value};
    if (entry.st_shndx < image.sections.size()) {
      const Region &home = image.sections[entry.st_shndx];
      symbol.bytes = home.contents.substr(symbol.value - home.address);
    }
    symbols.push_back(symbol);
  }
}

} // namespace

std::vector<Note> notesInSegments(const Image &image) {
  return visitElf(image, [](const auto &file) {
    std::vector<Note> notes;
    for (const auto &segment : cantFail(file.program_headers()))
      if (segment.p_type == ELF::PT_NOTE)
        llvm::consumeError(addNotes(notes, file, segment, segment.p_offset, segment.p_align));
    return notes;
  });
}

llvm::Expected<std::vector<Note>> notesInSections(const ImageLayout &image) {
  return visitElf(image, [](const auto &file) -> llvm::Expected<std::vector<Note>> {
    std::vector<Note> notes;
    for (const auto &section : cantFail(file.sections()))
      if (section.sh_type == ELF::SHT_NOTE)
        if (llvm::Error error =
                addNotes(notes, file, section, section.sh_offset, section.sh_addralign))
          return error;
    return notes;
  });
}

std::vector<Symbol> symbolsOf(const ImageLayout &image) {
  return visitElf(image, [&](const auto &file) {
    std::vector<Symbol> symbols;
    for (const auto &section : cantFail(file.sections()))
      if (section.sh_type == ELF::SHT_DYNSYM || section.sh_type == ELF::SHT_SYMTAB)
        addSymbols(symbols, file, section, image);
    return symbols;
  });
}

} // namespace ferry
