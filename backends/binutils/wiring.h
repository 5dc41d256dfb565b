// objcopy's `--reverse-bytes` and `--interleave`.

#pragma once

#include "backends/binutils/image.h"
#include "backends/elf/layout.h"

namespace ferry {

/// How an image is spread over memory chips.
struct Wiring {
  uint64_t reversed = 1;   ///< The bytes of each group of this size change places.
  uint64_t interleave = 1; ///< Of each group of this size, `width` bytes from `first` on are kept.
  uint64_t first = 0;
  uint64_t width = 1;

  bool operator==(const Wiring &) const = default;
};

/// The sections of `image` as a file called `name`, of the format `binary`, `ihex` or `srec`.
llvm::Expected<std::string> rewireImage(const ImageLayout &image, const Wiring &wiring,
                                        const Placement &placement, llvm::StringRef format,
                                        llvm::StringRef name);

} // namespace ferry
