#pragma once

#include "backends/elf/image.h"
#include "llvm/Object/ELF.h"

namespace ferry {

/// Calls `visit` with LLVM's reader for the image's width and byte order.
template <class Visit> auto visitElf(const Image &image, Visit visit) {
  using namespace llvm::object;
  // readImage has checked the header.
  llvm::StringRef bytes = image.file.getBuffer();
  if (image.is64Bit)
    return image.isBigEndian ? visit(llvm::cantFail(ELF64BEFile::create(bytes)))
                             : visit(llvm::cantFail(ELF64LEFile::create(bytes)));
  return image.isBigEndian ? visit(llvm::cantFail(ELF32BEFile::create(bytes)))
                           : visit(llvm::cantFail(ELF32LEFile::create(bytes)));
}

} // namespace ferry
