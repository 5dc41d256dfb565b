#pragma once

#include "backends/elf/image.h"
#include "driver/options.h"
#include "driver/run/emulator.h"

namespace ferry {

/// How user-mode QEMU runs the image, which is the first of `parsed`'s operands.
llvm::Expected<Emulator> emulatorForLinux(const Image &image, const ParsedOptions &parsed);

} // namespace ferry
