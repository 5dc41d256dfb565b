#include "driver/run/linux.h"

#include "backends/support/error.h"
#include "backends/target/backend.h"
#include "driver/run/debugger_relay.h"
#include "frontend-glue/flags/invocation.h"
#include "sysroots/locate/links.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

namespace ferry {
namespace {

using llvm::StringRef;

/// Rows may share a loader's name. Any CPU that runs the program runs the oldest row's libraries.
llvm::Expected<std::string> chooseSysroot(const Image &image, std::vector<const Target *> targets,
                                          const ParsedOptions &parsed) {
  if (parsed.has("sysroot"))
    return parsed.values.at("sysroot");
  Tree tree = Tree::ofThisProcess();
  std::erase_if(targets, [&](const Target *target) {
    LibrarySet libraries = librariesOf(*target, tree);
    return libraries.libc().loader != image.loader() || !libraries.isInstalled();
  });
  if (targets.empty())
    return failure("no installed target has its loader, " + image.loader() +
                   "; --sysroot names a root file system that does");
  auto age = [&](const Target *target) {
    bool isNamed = parsed.has("cpu") && parsed.values.at("cpu") == target->qemuCpu;
    return std::pair(!isNamed, machineOf(*target).instructions.size());
  };
  return librariesOf(*std::ranges::min(targets, {}, age), tree).sysroot();
}

/// Lets the loader find the libraries beside the program, after those that the user points to.
Words libraryPathOption(StringRef program) {
  llvm::SmallString<128> folder(llvm::sys::path::parent_path(program));
  if (llvm::sys::fs::make_absolute(folder))
    return {};
  StringRef given = std::getenv("LD_LIBRARY_PATH");
  std::string path = (given + (given.empty() ? "" : ":") + folder).str();
  // Neither QEMU's list nor the loader's has a way to quote its separators.
  if (path.find(',') != std::string::npos || folder.find_first_of(":;") != StringRef::npos)
    return {};
  return {"-E", "LD_LIBRARY_PATH=" + path};
}

/// What follows QEMU's other options, the program's name included.
llvm::Expected<Words> loadingOptions(const Image &image, StringRef program,
                                     const std::string &sysroot) {
  Words words = libraryPathOption(program);
  llvm::append_values(words, "-L", sysroot, "--");
  std::string loader = sysroot + image.loader().str();
  std::string realLoader = resolveInSysroot(sysroot, loader);
  if (!llvm::sys::fs::exists(realLoader))
    return failure("'" + sysroot + "' lacks its loader, " + image.loader());
  // QEMU would follow an absolute link on the host.
  if (realLoader != loader)
    llvm::append_values(words, realLoader, (program.contains('/') ? "" : "./") + program.str());
  else
    words.push_back(program.str());
  return words;
}

/// The command, but for the program's arguments.
llvm::Expected<Words> commandFor(const Image &image, StringRef program,
                                 const ParsedOptions &parsed) {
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
  Words command{target.qemu.str(), "-cpu", cpu->str()};
  if (parsed.has("gdb")) {
    llvm::Expected<std::string> address = privateDebuggerAddress(parsed.values.at("gdb"));
    if (!address)
      return address.takeError();
    llvm::append_values(command, "-g", *address);
  }
  if (image.loader().empty()) {
    llvm::append_values(command, "--", program.str());
    return command;
  }
  llvm::Expected<std::string> sysroot = chooseSysroot(image, targets, parsed);
  if (!sysroot)
    return sysroot.takeError();
  llvm::Expected<Words> loading = loadingOptions(image, program, *sysroot);
  if (!loading)
    return loading.takeError();
  llvm::append_range(command, *loading);
  return command;
}

} // namespace

llvm::Expected<Emulator> emulatorForLinux(const Image &image, const ParsedOptions &parsed) {
  const std::string &program = parsed.operands.front();
  llvm::Expected<Words> command = commandFor(image, program, parsed);
  if (!command)
    return command.takeError();
  // QEMU would fail on this without a word.
  if (access(program.c_str(), X_OK) != 0)
    return failure("it lacks permission to execute");
  llvm::append_range(*command, llvm::drop_begin(parsed.operands));
  return Emulator{std::move(*command), "qemu-user"};
}

} // namespace ferry
