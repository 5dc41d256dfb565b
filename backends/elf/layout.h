#pragma once

#include "backends/elf/image.h"

#include <optional>

namespace ferry {

/// A section, or a loadable segment described as one.
struct Region {
  llvm::StringRef name;
  unsigned type;
  uint64_t flags;
  uint64_t address;
  /// Where a loader or a programmer puts its contents, from where start-up code may copy them.
  uint64_t loadAddress;
  uint64_t size;
  llvm::StringRef contents;
};

/// An image with all that its two tables of headers say. It points into the file's bytes.
struct ImageLayout : Image {
  unsigned abiVersion;
  /// Indexed as in the file. Routers' files have none.
  std::vector<Region> sections;
  std::vector<Region> loads;

  /// The contents of the first section of this type, or nothing.
  llvm::StringRef section(unsigned sectionType) const;
  /// What is loaded from `address` to the end of its segment, or nothing.
  llvm::StringRef bytesAt(uint64_t address) const;
};

/// Fails unless the file is whole.
llvm::Expected<ImageLayout> readImageLayout(llvm::MemoryBufferRef file);

} // namespace ferry
