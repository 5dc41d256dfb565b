#include "driver/run/firmware.h"

#include "backends/support/argv.h"
#include "backends/support/error.h"
#include "backends/target/backend.h"
#include "backends/target/board.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"

namespace ferry {
namespace {

using llvm::StringRef;

/// Text as a value in one of QEMU's lists of settings.
std::string asSetting(StringRef text) {
  return llvm::join(llvm::split(text, ','), ",,");
}

/// Semihosting passes one line, which the start-up code splits at each blank without a backslash.
std::string commandLine(const Words &arguments) {
  std::string line;
  for (const std::string &argument : arguments) {
    for (char character : argument) {
      if (character == ' ' || character == '\\')
        line += '\\';
      line += character;
    }
    line += ' ';
  }
  line.pop_back();
  return line;
}

/// A port is open to this machine alone: a debugger can reach the host's files through the program.
Words debuggerOptions(StringRef address) {
  std::string socket =
      address.contains('/') ? "path=" + asSetting(address) : "host=127.0.0.1,port=" + address.str();
  return {"-S", "-chardev", "socket,id=gdb,server=on,wait=off," + socket, "-gdb", "chardev:gdb"};
}

/// The machine that the user names, with its first serial port on our standard streams.
Words optionsForMachine(const std::string &machine, const ParsedOptions &parsed) {
  Words words{"-machine", machine, "-serial", "stdio"};
  if (parsed.has("cpu"))
    llvm::append_values(words, "-cpu", parsed.values.at("cpu"));
  return words;
}

llvm::Expected<Words> optionsForBoard(const Board &board, const Target &target, const Image &image,
                                      const ParsedOptions &parsed) {
  Words words{"-machine", board.machine.str(), "-serial", "null"};
  llvm::append_range(words, board.qemuOptions);
  if (!board.cpu.empty()) {
    if (parsed.has("cpu") && parsed.values.at("cpu") != board.cpu)
      return failure("it is laid out for " + board.machine + ", whose CPU is " + board.cpu +
                     "; link it with the -mcpu to run on");
    return words;
  }
  StringRef chosen = board.defaultCpu;
  if (chosen.empty() && image.segments.contains(llvm::ELF::PT_TLS))
    chosen = board.cpuForThreadLocals;
  if (parsed.has("cpu"))
    chosen = parsed.values.at("cpu");
  llvm::Expected<StringRef> cpu = chosen.empty() ? backendOf(target).qemuCpuFor(image) : chosen;
  if (!cpu)
    return cpu.takeError();
  llvm::append_values(words, "-cpu", cpu->str(), "-nic", "none");
  return words;
}

} // namespace

llvm::Expected<Emulator> emulatorForFirmware(const Image &image, const ParsedOptions &parsed) {
  const Target *target = bareMetalTargetLike(image);
  if (!target)
    return failure("it is for none of ferry's bare-metal targets");
  const Board *board = boardOf(image);
  if (!board && !parsed.has("machine"))
    return failure("it has a layout of its own; name its board with --machine, from those that '" +
                   target->qemu + " -machine help' lists");
  llvm::Expected<Words> machine = parsed.has("machine")
                                      ? optionsForMachine(parsed.values.at("machine"), parsed)
                                      : optionsForBoard(*board, *target, image, parsed);
  if (!machine)
    return machine.takeError();

  Words command{target->qemu.str(), "-display", "none", "-monitor", "none", "-no-reboot"};
  llvm::append_values(command, "-vga", "none", "-semihosting-config",
                      "enable=on,target=native,arg=" + asSetting(commandLine(parsed.operands)),
                      "-kernel", parsed.operands.front());
  llvm::append_range(command, *machine);
  if (parsed.has("gdb"))
    llvm::append_range(command, debuggerOptions(parsed.values.at("gdb")));
  return Emulator{.command = std::move(command),
                  .package = backendOf(*target).qemuSystemPackage().str(),
                  .isSystem = true,
                  .needsPipes = board && board->reopensStreams};
}

} // namespace ferry
