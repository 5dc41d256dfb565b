// An image's notes and symbols. They point into the file's bytes.

#pragma once

#include "backends/elf/layout.h"

namespace ferry {

struct Note {
  llvm::StringRef owner;
  unsigned type;
  llvm::StringRef contents;
};

struct Symbol {
  llvm::StringRef name;
  uint64_t value;
  /// From the symbol to the end of its section.
  llvm::StringRef bytes;
};

/// A segment's notes count up to any damage in it.
std::vector<Note> notesInSegments(const Image &image);
llvm::Expected<std::vector<Note>> notesInSections(const ImageLayout &image);

/// Those of both symbol tables, but for any that cannot be read.
std::vector<Symbol> symbolsOf(const ImageLayout &image);

} // namespace ferry
