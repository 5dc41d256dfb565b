#include "backends/mips/features.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/DataExtractor.h"

namespace ferry {

MipsAbiFlags readMipsAbiFlags(llvm::StringRef record, bool isBigEndian) {
  llvm::DataExtractor data(record, !isBigEndian, 0);
  auto field = [&](uint64_t offset, unsigned size) {
    return static_cast<unsigned>(data.getUnsigned(&offset, size));
  };
  return {.level = field(2, 1),
          .release = field(3, 1),
          .floatAbi = field(7, 1),
          .extensions = field(12, 4)};
}

bool isForOcteon(const Image &image) {
  unsigned machine = image.flags & llvm::ELF::EF_MIPS_MACH;
  return machine == llvm::ELF::EF_MIPS_MACH_OCTEON || machine == llvm::ELF::EF_MIPS_MACH_OCTEON2;
}

} // namespace ferry
