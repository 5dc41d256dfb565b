#pragma once

#include "backends/image.h"
#include "driver/emulator.h"
#include "driver/options.h"

namespace ferry {

/// How qemu-system runs the image, which is the first of `parsed`'s operands.
llvm::Expected<Emulator> emulatorForFirmware(const Image &image, const ParsedOptions &parsed);

} // namespace ferry
