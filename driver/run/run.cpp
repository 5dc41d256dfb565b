// `ferry run`.

#include "backends/support/error.h"
#include "driver/run/firmware.h"
#include "driver/run/linux.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

namespace ferry {
namespace {

using llvm::StringRef;

constexpr Option options[] = {
    {"cpu", "MODEL", "QEMU's CPU model (default: one that can run the program)"},
    {"sysroot", "DIR", "the root of the loader and shared libraries (default: the target's own)"},
    {"gdb", "PORT", "wait for a debugger on this TCP port, or on the socket at this path"},
    {"machine", "NAME", "QEMU's board for firmware that has its own linker script"},
    {"timeout", "SECONDS", "end the program after this long, with status 124"}};

llvm::Error checkDebuggerAddress(StringRef address) {
  uint16_t port = 0;
  if ((address.contains('/') && !llvm::isDigit(address.front())) ||
      (!address.getAsInteger(10, port) && port != 0))
    return llvm::Error::success();
  return failure("'--gdb' takes a port from 1 to 65535 or a path with a '/', not '" + address +
                 "'");
}

llvm::Expected<Emulator> emulatorFor(StringRef program, const ParsedOptions &parsed) {
  auto file = llvm::MemoryBuffer::getFile(program, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!file)
    return llvm::errorCodeToError(file.getError());
  llvm::Expected<Image> image = readImage(**file);
  if (!image)
    return image.takeError();
  if (parsed.has("machine") || judgeFirmware(*image) == Firmware::Surely)
    return emulatorForFirmware(*image, parsed);
  return emulatorForLinux(*image, parsed);
}

llvm::Expected<std::optional<Seconds>> timeoutOf(const ParsedOptions &parsed) {
  if (!parsed.has("timeout"))
    return std::nullopt;
  StringRef text = parsed.values.at("timeout");
  if (double seconds = 0; llvm::to_float(text, seconds) && seconds > 0 && seconds <= 1e9)
    return Seconds(seconds);
  return failure("'--timeout' takes a number of seconds above 0, not '" + text + "'");
}

} // namespace

llvm::Expected<int> runProgram(const Call &call) {
  llvm::Expected<ParsedOptions> parsed = parseOptions(call, options, AfterOperand::Verbatim);
  if (!parsed)
    return parsed.takeError();
  if (parsed->wasHelp)
    return 0;
  if (parsed->operands.empty())
    return failure("no program to run; see 'ferry run --help'");
  if (parsed->has("gdb"))
    if (llvm::Error error = checkDebuggerAddress(parsed->values.at("gdb")))
      return error;
  llvm::Expected<std::optional<Seconds>> timeout = timeoutOf(*parsed);
  if (!timeout)
    return timeout.takeError();

  const std::string &program = parsed->operands.front();
  llvm::Expected<Emulator> emulator = emulatorFor(program, *parsed);
  if (!emulator)
    return failure("cannot run '" + program + "': " + llvm::toString(emulator.takeError()));
  return runEmulator(*emulator, *timeout);
}

} // namespace ferry
