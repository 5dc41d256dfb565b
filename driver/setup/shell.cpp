#include "driver/setup/toolchain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ferry {
namespace {

using llvm::formatv;
using llvm::StringRef;

Words compilerFlags(const Toolchain &toolchain, bool isCxx) {
  CommandLine given = llvm::cantFail(CommandLine::parse(toolchain.flags));
  // Flags for the linker are there when compiling too.
  Words flags{"--start-no-unused-arguments"};
  llvm::append_range(flags, given.withStandardsOf(isCxx).arguments());
  if (std::optional<unsigned> jobs = given.jobLimit())
    flags.push_back("-j" + std::to_string(*jobs));
  flags.emplace_back("--end-no-unused-arguments");
  return flags;
}

/// What the tool needs to know of the flags that the toolchain was set up with.
Words flagsFor(const Tool &tool, const Toolchain &toolchain) {
  Words flags{"--target=" + toolchain.triple};
  if (tool.role == Tool::Linker) {
    flags = {"--target=" + toolchain.invocation.row().triple.str()};
    if (toolchain.libraries().device())
      flags.push_back("--sysroot=" + toolchain.libraries().sysroot());
  } else if (tool.role == Tool::Assembler) {
    for (const Flag &flag : toolchain.invocation.line.machineFlags())
      if (flag.name != "-mllvm")
        flags.push_back(flag.name + flag.value);
  } else {
    llvm::append_range(flags, compilerFlags(toolchain, tool.role == Tool::CxxCompiler));
  }
  return flags;
}

GeneratedFile toolFile(const Tool &tool, const Toolchain &toolchain) {
  const std::string &ferry = toolchain.invocation.tree.executable();
  std::string name = "bin/" + toolchain.nameOf(tool);
  if (toolchain.flags.empty() || tool.role == Tool::Binary)
    return {name, GeneratedFile::Link, ferry};
  std::string command = shellWord(ferry) + " " + tool.name.str();
  for (const std::string &flag : flagsFor(tool, toolchain))
    command += " " + shellWord(flag);
  return {name, GeneratedFile::Script,
          formatv("#!/bin/sh\n{0}exec {1} \"$@\"\n", generatedNotice, command)};
}

std::string environment(const Toolchain &toolchain) {
  const LibrarySet &libraries = toolchain.libraries();
  std::string text = generatedNotice.str();
  auto set = [&](StringRef name, StringRef value) {
    text += formatv("export {0}={1}\n", name, shellWord(value));
  };
  text += "# Build systems split these variables at spaces, so the tools are found on PATH.\n";
  text += formatv("export PATH={0}:\"$PATH\"\n", shellWord(toolchain.folder + "/bin"));
  for (const Tool &tool : allTools())
    if (!tool.names.variable.empty())
      set(tool.names.variable, toolchain.nameOf(tool));
  set("CHOST", toolchain.triple);
  set("CROSS_COMPILE", toolchain.triple + "-");
  set("CMAKE_TOOLCHAIN_FILE", toolchain.folder + "/toolchain.cmake");
  set("PKG_CONFIG_LIBDIR", llvm::join(libraries.pkgConfigFolders(), ":"));
  text += "unset PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR\n";
  if (libraries.device())
    set("PKG_CONFIG_SYSROOT_DIR", libraries.sysroot());
  return text;
}

} // namespace

std::string shellWord(StringRef text) {
  auto isPlain = [](char letter) {
    return llvm::isAlnum(letter) || StringRef("+,-./:=_").contains(letter);
  };
  if (!text.empty() && llvm::all_of(text, isPlain))
    return text.str();
  return "'" + replaceAll(text, '\'', "'\\''") + "'";
}

GeneratedFiles filesForShell(const Toolchain &toolchain) {
  GeneratedFiles files{{"env.sh", GeneratedFile::Text, environment(toolchain)}};
  for (const Tool &tool : allTools())
    files.push_back(toolFile(tool, toolchain));
  return files;
}

} // namespace ferry
