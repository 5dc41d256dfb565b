// GNU objcopy's edits of a memory image that LLVM's objcopy lacks.

#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

#include <optional>

namespace ferry {

/// Where an image lies in memory, and what lies between and after its pieces.
struct Placement {
  std::optional<uint64_t> distance; ///< Modulo 2^64, so that it can be negative.
  std::optional<uint64_t> filler;
  std::optional<uint64_t> end; ///< An address in the moved image.

  bool operator==(const Placement &) const = default;
};

/// Bytes at a load address.
struct Piece {
  uint64_t address;
  std::string bytes;
};

/// A file called `name`, of the format `ihex` or `srec`.
llvm::Expected<std::string> textImage(llvm::ArrayRef<Piece> pieces, uint64_t entry,
                                      llvm::StringRef format, llvm::StringRef name);

/// Turns the Intel hex file `hex` into a file called `name`, of the format `ihex` or `srec`.
llvm::Expected<std::string> placeImage(llvm::MemoryBuffer &hex, const Placement &placement,
                                       llvm::StringRef format, llvm::StringRef name);

} // namespace ferry
