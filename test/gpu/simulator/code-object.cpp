#include "code-object.h"

#include "fault.h"

#include <llvm/Object/ELF.h>

namespace gpusim {
namespace {

using namespace llvm::ELF;
using ElfFile = llvm::object::ELF64LEFile;

template <class T> T valueOf(llvm::Expected<T> expected) {
  if (!expected)
    throw Fault("bad code object: " + llvm::toString(expected.takeError()));
  return std::move(*expected);
}

const Gpu *identifyGpu(const ElfFile::Elf_Ehdr &header) {
  if (!header.checkMagic() || header.e_machine != EM_AMDGPU || header.e_type != ET_DYN ||
      header.e_ident[EI_OSABI] != ELFOSABI_AMDGPU_HSA)
    throw Fault("not a linked AMDHSA code object");
  for (const Gpu &gpu : arithmeticGpus)
    if (gpu.machine == (header.e_flags & EF_AMDGPU_MACH))
      return &gpu;
  throw Fault("the code object is for a GPU that is not simulated");
}

class Loader {
public:
  Loader(const std::string &file, Memory &memory)
      : elf(valueOf(ElfFile::create(file))), memory(memory),
        base(llvm::alignTo(memory.reserve(), 4096)) {}

  CodeObject load() {
    // Version 2 was the first to have an ABI version, 0.
    CodeObject result{identifyGpu(elf.getHeader()), elf.getHeader().e_ident[EI_ABIVERSION] + 2U};
    for (const auto &segment : valueOf(elf.program_headers())) {
      if (segment.p_type == PT_LOAD)
        mapSegment(segment, result);
      if (segment.p_type == PT_NOTE)
        readNotes(segment, result.metadata);
    }
    readSymbols();
    for (const auto &section : valueOf(elf.sections()))
      if (section.sh_type == SHT_RELA && (section.sh_flags & SHF_ALLOC))
        for (const auto &relocation : valueOf(elf.relas(section)))
          relocate(relocation);
    for (auto &[name, kernel] : result.metadata.kernels)
      kernel.descriptorAddress = addressOf(kernel.descriptorSymbol);
    return result;
  }

private:
  void mapSegment(const ElfFile::Elf_Phdr &segment, CodeObject &result) {
    const uint64_t address = base + segment.p_vaddr;
    const Bytes bytes = memory.map(address, "a segment of the code object", segment.p_memsz,
                                   segment.p_flags & PF_W ? Access::Write : Access::Read);
    std::ranges::fill(bytes, 0);
    std::ranges::copy(valueOf(elf.getSegmentContents(segment)).take_front(bytes.size()),
                      bytes.begin());
    if (segment.p_flags & PF_X) {
      result.codeAddress = address;
      result.code = bytes;
    }
  }

  void readNotes(const ElfFile::Elf_Phdr &segment, Metadata &metadata) {
    llvm::Error error = llvm::Error::success();
    for (const auto &note : elf.notes(segment, error))
      if (note.getType() == NT_AMDGPU_METADATA)
        addMetadata(note.getDescAsStringRef(4), metadata);
    if (error)
      throw Fault("bad code object: " + llvm::toString(std::move(error)));
  }

  void readSymbols() {
    for (const auto &section : valueOf(elf.sections())) {
      if (section.sh_type != SHT_DYNSYM)
        continue;
      for (const auto &symbol : valueOf(elf.symbols(&section))) {
        const std::string name =
            valueOf(symbol.getName(valueOf(elf.getStringTableForSymtab(section)))).str();
        if (symbol.isUndefined() && !name.empty())
          throw Fault("undefined symbol " + name);
        symbols.emplace_back(name, base + symbol.st_value);
      }
    }
  }

  uint64_t addressOf(const std::string &wanted) const {
    for (const auto &[name, address] : symbols)
      if (name == wanted)
        return address;
    throw Fault("no dynamic symbol " + wanted);
  }

  void relocate(const ElfFile::Elf_Rela &relocation) {
    const uint32_t type = relocation.getType(false);
    if (type != R_AMDGPU_ABS64 && type != R_AMDGPU_RELATIVE64)
      throw Fault("unknown dynamic relocation " + elf.getRelocationTypeName(type).str());
    const uint64_t target =
        type == R_AMDGPU_ABS64 ? symbols.at(relocation.getSymbol(false)).second : base;
    const Bytes place = memory.at(base + relocation.r_offset, sizeof target, Access::Write);
    llvm::support::endian::write64le(place.data(), target + relocation.r_addend);
  }

  ElfFile elf;
  Memory &memory;
  uint64_t base;
  std::vector<std::pair<std::string, uint64_t>> symbols;
};

} // namespace

CodeObject loadCodeObject(const std::string &file, Memory &memory) {
  return Loader(file, memory).load();
}

} // namespace gpusim
