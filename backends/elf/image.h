#pragma once

#include "backends/target/target.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <map>

namespace ferry {

/// What an ELF file's headers say about it. It points into the bytes that it was read from.
struct Image {
  unsigned type;
  unsigned machine;
  unsigned flags;
  bool is64Bit;
  bool isBigEndian;
  uint64_t entry;
  llvm::MemoryBufferRef file;
  /// The first segment of each type. Sections are no use here, since routers' files lack them.
  std::map<unsigned, llvm::StringRef> segments;
  /// Linux programs find their own headers in memory, and firmware has no use for them.
  bool loadsOwnHeaders;

  llvm::StringRef segment(unsigned segmentType) const;
  /// Empty for a static program.
  llvm::StringRef loader() const;
};

llvm::Expected<Image> readImage(llvm::MemoryBufferRef file);

/// Whether an image was linked to run without an operating system, which no header says outright.
enum class Firmware {
  No,
  /// Enough to describe it so, but Linux may still run it.
  Likely,
  Surely,
};

Firmware judgeFirmware(const Image &image, bool cpuRunsLinux = true);

/// Whether the row has the image's architecture and byte order.
bool sharesArchitecture(const Target &row, const Image &image);
/// The rows that have its calling convention too.
std::vector<const Target *> targetsLike(const Image &image);

} // namespace ferry
