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

/// How a raw image is spread over memory chips.
struct Wiring {
  uint64_t reversed = 1;   ///< The bytes of each group of this size change places.
  uint64_t interleave = 1; ///< Of each group of this size, `width` bytes from `first` on are kept.
  uint64_t first = 0;
  uint64_t width = 1;

  bool operator==(const Wiring &) const = default;
};

/// Turns the Intel hex file `hex` into a file called `name`, of the format `ihex` or `srec`.
llvm::Expected<std::string> placeImage(llvm::MemoryBuffer &hex, const Placement &placement,
                                       llvm::StringRef format, llvm::StringRef name);

llvm::Expected<std::string> rewireImage(std::string bytes, const Wiring &wiring);

} // namespace ferry
