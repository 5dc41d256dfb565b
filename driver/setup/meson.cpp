#include "driver/setup/toolchain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ferry {
namespace {

using llvm::formatv;
using llvm::StringRef;

/// Meson's machine files know no escapes, but a string in triple quotes may hold single ones.
std::string mesonString(StringRef text) {
  StringRef quote = text.contains('\'') ? "'''" : "'";
  return (quote + text + quote).str();
}

std::string mesonList(const Words &words) {
  return "[" + llvm::join(llvm::map_range(words, mesonString), ", ") + "]";
}

std::string crossFile(const Toolchain &toolchain) {
  const Target &row = toolchain.invocation.row();
  const LibrarySet &libraries = toolchain.libraries();
  std::string text = generatedNotice.str() + "[binaries]\n";
  auto set = [&](StringRef name, StringRef value) {
    text += formatv("{0} = {1}\n", name, mesonString(value));
  };
  for (const Tool &tool : allTools())
    if (!tool.names.meson.empty())
      set(tool.names.meson, toolchain.pathOf(tool));
  // Meson 1.3 renamed this key.
  set("pkgconfig", "pkg-config");
  set("pkg-config", "pkg-config");
  if (!row.qemu.empty())
    text += formatv("exe_wrapper = {0}\n", mesonList(toolchain.emulator()));
  text += "\n[properties]\nneeds_exe_wrapper = true\n";
  text += formatv("pkg_config_libdir = {0}\n", mesonList(libraries.pkgConfigFolders()));
  if (libraries.device())
    set("sys_root", libraries.sysroot());
  text += "\n[host_machine]\n";
  set("system", row.isLinux() ? "linux" : "none");
  set("cpu_family", row.cpuFamily());
  set("cpu", toolchain.cpu());
  set("endian", row.isBigEndian() ? "big" : "little");
  return text;
}

} // namespace

GeneratedFiles filesForMeson(const Toolchain &toolchain) {
  return {{"meson.ini", GeneratedFile::Text, crossFile(toolchain)}};
}

} // namespace ferry
