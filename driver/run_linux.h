#pragma once

#include "backends/image.h"
#include "driver/emulator.h"
#include "driver/options.h"

namespace ferry {

/// How user-mode QEMU runs the image, which is the first of `parsed`'s operands.
llvm::Expected<Emulator> emulatorForLinux(const Image &image, const ParsedOptions &parsed);

} // namespace ferry
