#pragma once

#include "backends/elf/image.h"
#include "driver/run/emulator.h"
#include "driver/options.h"

namespace ferry {

/// How qemu-system runs the image, which is the first of `parsed`'s operands.
llvm::Expected<Emulator> emulatorForFirmware(const Image &image, const ParsedOptions &parsed);

} // namespace ferry
