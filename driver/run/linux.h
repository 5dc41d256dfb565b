#pragma once

#include "backends/elf/image.h"
#include "driver/run/emulator.h"
#include "driver/options.h"

namespace ferry {

/// How user-mode QEMU runs the image, which is the first of `parsed`'s operands.
llvm::Expected<Emulator> emulatorForLinux(const Image &image, const ParsedOptions &parsed);

} // namespace ferry
