// `ferry run`. ferry becomes QEMU, so streams, signals and the exit status need no forwarding.

#include "backends/backend.h"
#include "backends/error.h"
#include "backends/image.h"
#include "driver/options.h"
#include "sysroots/tree.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/MemoryBuffer.h"

#include <unistd.h>

namespace ferry {
namespace {

using llvm::StringRef;
using CommandWords = std::vector<std::string>;

constexpr Option options[] = {
    {"cpu", "MODEL", "QEMU's CPU model (default: one that can run the program)"}};

llvm::Expected<std::string> sysrootWithLoader(const Image &image,
                                              llvm::ArrayRef<const Target *> targets) {
  Tree tree = Tree::ofThisProcess();
  for (const Target *target : targets)
    if (target->loader == image.loader() && tree.isInstalled(target->triple))
      return tree.sysroot(target->triple);
  return failure("no installed target has its loader, " + image.loader());
}

/// QEMU and its options.
llvm::Expected<CommandWords> emulatorFor(const Image &image, const ParsedOptions &parsed) {
  std::vector<const Target *> targets = targetsLike(image);
  if (targets.empty())
    return failure("it is for none of ferry's targets");
  if (image.type != llvm::ELF::ET_EXEC && image.type != llvm::ELF::ET_DYN)
    return failure("it has not been linked into a program");

  const Target &target = *targets.front();
  bool cpuIsGiven = parsed.has("cpu") && !target.qemu.empty();
  llvm::Expected<StringRef> cpu =
      cpuIsGiven ? StringRef(parsed.values.at("cpu")) : backendOf(target).qemuCpuFor(image);
  if (!cpu)
    return cpu.takeError();
  CommandWords command{target.qemu.str(), "-cpu", cpu->str()};
  if (!image.loader().empty()) {
    llvm::Expected<std::string> sysroot = sysrootWithLoader(image, targets);
    if (!sysroot)
      return sysroot.takeError();
    command.insert(command.end(), {"-L", *sysroot});
  }
  return command;
}

llvm::Expected<CommandWords> emulatorFor(StringRef program, const ParsedOptions &parsed) {
  auto file = llvm::MemoryBuffer::getFile(program, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!file)
    return llvm::errorCodeToError(file.getError());
  llvm::Expected<Image> image = readImage(**file);
  if (!image)
    return image.takeError();
  llvm::Expected<CommandWords> command = emulatorFor(*image, parsed);
  // QEMU would fail on this without a word.
  if (command && access(program.str().c_str(), X_OK) != 0)
    return failure("it lacks permission to execute");
  return command;
}

llvm::Error become(CommandWords command) {
  std::vector<char *> argv;
  for (std::string &word : command)
    argv.push_back(word.data());
  argv.push_back(nullptr);
  execvp(argv.front(), argv.data());
  std::error_code error = llvm::errnoAsErrorCode();
  if (error == std::errc::no_such_file_or_directory)
    return failure(command.front() + " is not on PATH; install the package qemu-user");
  return failure("cannot start " + command.front() + ": " + error.message());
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

  const std::string &program = parsed->operands.front();
  llvm::Expected<CommandWords> command = emulatorFor(program, *parsed);
  if (!command)
    return failure("cannot run '" + program + "': " + llvm::toString(command.takeError()));
  command->emplace_back("--");
  llvm::append_range(*command, parsed->operands);
  return become(std::move(*command));
}

} // namespace ferry
