#pragma once

#include "backends/elf/image.h"
#include "driver/options.h"
#include "driver/run/emulator.h"

namespace ferry {

/// How qemu-system runs the image, which is the first of `parsed`'s operands.
llvm::Expected<Emulator> emulatorForFirmware(const Image &image, const ParsedOptions &parsed);

} // namespace ferry
