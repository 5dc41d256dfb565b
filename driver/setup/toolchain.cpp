#include "driver/setup/toolchain.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TargetParser/Triple.h"

namespace ferry {
namespace {

using llvm::formatv;
using llvm::StringRef;
using Words = std::vector<std::string>;

constexpr StringRef notice = "# Written by 'ferry setup'.\n";

/// CMake gives its emulator only to tests added with `NAME` and `COMMAND`. CTest reads this ahead
/// of the list of tests, and so gives it to each one whose program is for another machine.
constexpr StringRef ctestHook = R"cmake(if(COMMAND _add_test)
  return()
endif()
function(add_test name program)
  # CTest enters each folder, but sets no variable that names it.
  get_filename_component(here /proc/self/cwd REALPATH)
  get_filename_component(file "${program}" ABSOLUTE BASE_DIR "${here}")
  set(words [["${program}"]])
  if(EXISTS "${file}" AND NOT IS_DIRECTORY "${file}")
    file(READ "${file}" magic LIMIT 4 HEX)
    file(READ "${file}" machine OFFSET 18 LIMIT 2 HEX)
    list(GET FERRY_EMULATOR 0 ferry)
    file(READ "${ferry}" own_machine OFFSET 18 LIMIT 2 HEX)
    if(magic STREQUAL "7f454c46" AND NOT machine STREQUAL own_machine)
      set(words [[${FERRY_EMULATOR} "${file}"]])
    endif()
  endif()
  # ARGN would lose empty arguments, and split others at semicolons.
  foreach(index RANGE ${ARGC})
    if(index GREATER 1 AND index LESS ARGC)
      string(APPEND words " \"\${ARGV${index}}\"")
    endif()
  endforeach()
  cmake_language(EVAL CODE "_add_test(\"\${name}\" ${words})")
endfunction()
)cmake";

/// What a tool needs to know of the flags that the toolchain was set up with.
enum class Needs { Nothing, AllFlags, MachineFlags, Libraries };

/// A tool, and its name in each kind of build system that has one for it.
struct Tool {
  StringRef name;
  Needs needs;
  StringRef variable;
  StringRef cmake;
  StringRef meson;
};

constexpr Tool tools[] = {
    {"cc", Needs::AllFlags, "CC", "C_COMPILER ASM_COMPILER", "c"},
    {"c++", Needs::AllFlags, "CXX", "CXX_COMPILER", "cpp"},
    {"gcc", Needs::AllFlags},
    {"g++", Needs::AllFlags},
    {"cpp", Needs::AllFlags, "CPP"},
    {"as", Needs::MachineFlags, "AS"},
    {"ld", Needs::Libraries, "LD", "LINKER"},
    // U-Boot and others look for this name first, and would find the host's.
    {"ld.bfd", Needs::Libraries},
    {"ld.gold", Needs::Libraries},
    {"c++filt", Needs::Nothing, "CXXFILT"},
    {"strings", Needs::Nothing, "STRINGS", "", "strings"},
    {"addr2line", Needs::Nothing, "ADDR2LINE", "ADDR2LINE"},
    // The tools whose CMake names hold a language are for objects compiled with -flto.
    {"ar", Needs::Nothing, "AR", "AR C_COMPILER_AR CXX_COMPILER_AR ASM_COMPILER_AR", "ar"},
    {"ranlib", Needs::Nothing, "RANLIB",
     "RANLIB C_COMPILER_RANLIB CXX_COMPILER_RANLIB ASM_COMPILER_RANLIB", "ranlib"},
    {"nm", Needs::Nothing, "NM", "NM", "nm"},
    {"gcc-ar", Needs::Nothing},
    {"gcc-ranlib", Needs::Nothing},
    {"gcc-nm", Needs::Nothing},
    {"objcopy", Needs::Nothing, "OBJCOPY", "OBJCOPY", "objcopy"},
    {"objdump", Needs::Nothing, "OBJDUMP", "OBJDUMP", "objdump"},
    {"readelf", Needs::Nothing, "READELF", "READELF", "readelf"},
    {"size", Needs::Nothing, "SIZE", "SIZE", "size"},
    {"strip", Needs::Nothing, "STRIP", "STRIP", "strip"},
};

std::string replaceAll(StringRef text, char letter, StringRef replacement) {
  return llvm::join(llvm::to_vector(llvm::split(text, letter)), replacement);
}

std::string cmakeString(StringRef text) {
  return '"' + replaceAll(replaceAll(text, '"', "\\\""), '$', "\\$") + '"';
}

/// Meson's machine files know no escapes, but a string in triple quotes may hold single ones.
std::string mesonString(StringRef text) {
  StringRef quote = text.contains('\'') ? "'''" : "'";
  return (quote + text + quote).str();
}

std::string cmakeList(const Words &words) {
  return llvm::join(llvm::map_range(words, cmakeString), " ");
}

std::string mesonList(const Words &words) {
  return "[" + llvm::join(llvm::map_range(words, mesonString), ", ") + "]";
}

class Writer {
public:
  explicit Writer(const Toolchain &toolchain) : toolchain(toolchain) {}

  GeneratedFile toolFile(const Tool &tool) const {
    std::string name = "bin/" + fileName(tool);
    if (toolchain.flags.empty() || tool.needs == Needs::Nothing)
      return {name, GeneratedFile::Link, ferry};
    std::string command = shellWord(ferry) + " " + tool.name.str();
    for (const std::string &flag : flagsFor(tool))
      command += " " + shellWord(flag);
    return {name, GeneratedFile::Script,
            formatv("#!/bin/sh\n{0}exec {1} \"$@\"\n", notice, command)};
  }

  std::string environment() const {
    std::string text = notice.str();
    auto set = [&](StringRef name, StringRef value) {
      text += formatv("export {0}={1}\n", name, shellWord(value));
    };
    text += "# Build systems split these variables at spaces, so the tools are found on PATH.\n";
    text += formatv("export PATH={0}:\"$PATH\"\n", shellWord(toolchain.folder + "/bin"));
    for (const Tool &tool : tools)
      if (!tool.variable.empty())
        set(tool.variable, fileName(tool));
    set("CHOST", toolchain.triple);
    set("CROSS_COMPILE", toolchain.triple + "-");
    set("CMAKE_TOOLCHAIN_FILE", toolchain.folder + "/toolchain.cmake");
    set("PKG_CONFIG_LIBDIR", llvm::join(pkgConfigFolders(), ":"));
    text += "unset PKG_CONFIG_PATH PKG_CONFIG_SYSROOT_DIR\n";
    if (device)
      set("PKG_CONFIG_SYSROOT_DIR", sysroot);
    return text;
  }

  std::string cmake() const {
    std::string text = notice.str();
    auto set = [&](const llvm::Twine &name, StringRef value) {
      text += formatv("set({0} {1})\n", name, value);
    };
    set("CMAKE_SYSTEM_NAME", triple.isOSLinux() ? "Linux" : "Generic");
    set("CMAKE_SYSTEM_PROCESSOR", cpu());
    // Without a libc, CMake's test programs cannot be linked.
    if (row.libc == "none")
      set("CMAKE_TRY_COMPILE_TARGET_TYPE", "STATIC_LIBRARY");
    for (const Tool &tool : tools)
      if (!tool.cmake.empty())
        for (StringRef name : llvm::split(tool.cmake, ' '))
          set("CMAKE_" + name, cmakeString(path(tool)) + " CACHE FILEPATH \"\"");
    // Or CMake 3.28 and later pass each C++20 file to clang-scan-deps, which ferry lacks.
    set("CMAKE_CXX_SCAN_FOR_MODULES", "OFF CACHE BOOL \"\"");
    // This is true of LLD, which CMake would otherwise start and ask once for each check.
    set("_CMAKE_LINKER_PUSHPOP_STATE_SUPPORTED", "TRUE");
    if (!row.qemu.empty()) {
      set("CMAKE_CROSSCOMPILING_EMULATOR", cmakeList(emulator()));
      text += formatv("set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES {0})\n",
                      cmakeString(toolchain.folder + "/ctest.cmake"));
    }
    text += "\n# Libraries come from the sysroot and from the prefixes that you name, never the "
            "host's.\n";
    text += formatv("list(APPEND CMAKE_FIND_ROOT_PATH {0} ", cmakeString(sysroot));
    text += "${CMAKE_PREFIX_PATH})\n";
    set("CMAKE_FIND_ROOT_PATH_MODE_PROGRAM", "NEVER");
    for (StringRef kind : {"INCLUDE", "LIBRARY", "PACKAGE"})
      set("CMAKE_FIND_ROOT_PATH_MODE_" + kind, "ONLY");
    set("ENV{PKG_CONFIG_LIBDIR}", cmakeString(llvm::join(pkgConfigFolders(), ":")));
    if (device)
      set("ENV{PKG_CONFIG_SYSROOT_DIR}", cmakeString(sysroot));
    return text;
  }

  std::string ctest() const {
    return formatv("{0}set(FERRY_EMULATOR {1})\n{2}", notice, cmakeList(emulator()), ctestHook);
  }

  std::string meson() const {
    std::string text = notice.str() + "[binaries]\n";
    auto set = [&](StringRef name, StringRef value) {
      text += formatv("{0} = {1}\n", name, mesonString(value));
    };
    for (const Tool &tool : tools)
      if (!tool.meson.empty())
        set(tool.meson, path(tool));
    // Meson 1.3 renamed this key.
    set("pkgconfig", "pkg-config");
    set("pkg-config", "pkg-config");
    if (!row.qemu.empty())
      text += formatv("exe_wrapper = {0}\n", mesonList(emulator()));
    text += "\n[properties]\nneeds_exe_wrapper = true\n";
    text += formatv("pkg_config_libdir = {0}\n", mesonList(pkgConfigFolders()));
    if (device)
      set("sys_root", sysroot);
    text += "\n[host_machine]\n";
    set("system", triple.isOSLinux() ? "linux" : "none");
    set("cpu_family", row.cpuFamily());
    set("cpu", cpu());
    set("endian", row.isBigEndian() ? "big" : "little");
    return text;
  }

private:
  std::string fileName(const Tool &tool) const { return toolchain.triple + "-" + tool.name.str(); }
  std::string path(const Tool &tool) const { return toolchain.folder + "/bin/" + fileName(tool); }
  StringRef cpu() const { return row.triple.split('-').first; }

  Words emulator() const {
    if (device && triple.isOSLinux())
      return {ferry, "run", "--sysroot", sysroot};
    return {ferry, "run"};
  }

  Words pkgConfigFolders() const {
    Words folders = device ? device->libraryFolders() : Words{sysroot + "/lib"};
    if (device)
      folders.push_back(sysroot + "/usr/share");
    for (std::string &folder : folders)
      folder += "/pkgconfig";
    return folders;
  }

  Words flagsFor(const Tool &tool) const {
    Words flags{"--target=" +
                (tool.needs == Needs::Libraries ? row.triple.str() : toolchain.triple)};
    if (tool.needs == Needs::Libraries && device)
      flags.push_back("--sysroot=" + sysroot);
    if (tool.needs == Needs::MachineFlags)
      for (const Flag &flag : toolchain.invocation.line.machineFlags())
        if (flag.name != "-mllvm")
          flags.push_back(flag.name + flag.value);
    if (tool.needs == Needs::AllFlags) {
      // Flags for the linker are there when compiling too.
      flags.emplace_back("--start-no-unused-arguments");
      llvm::append_range(flags, given.withStandardsOf(tool.name.ends_with("++")).arguments());
      if (std::optional<unsigned> jobs = given.jobLimit())
        flags.push_back("-j" + std::to_string(*jobs));
      flags.emplace_back("--end-no-unused-arguments");
    }
    return flags;
  }

  const Toolchain &toolchain;
  const CommandLine given = llvm::cantFail(CommandLine::parse(toolchain.flags));
  const Target &row = toolchain.invocation.row();
  const llvm::Triple triple{row.llvmTriple};
  const std::string ferry = toolchain.invocation.tree.executable();
  const std::string sysroot = sysrootOf(toolchain.invocation);
  const std::optional<UserSysroot> &device = toolchain.invocation.userSysroot;
};

} // namespace

std::string shellWord(StringRef text) {
  auto isPlain = [](char letter) {
    return llvm::isAlnum(letter) || StringRef("+,-./:=_").contains(letter);
  };
  if (!text.empty() && llvm::all_of(text, isPlain))
    return text.str();
  return "'" + replaceAll(text, '\'', "'\\''") + "'";
}

std::vector<GeneratedFile> toolchainFiles(const Toolchain &toolchain) {
  Writer writer(toolchain);
  std::vector<GeneratedFile> files{{"ctest.cmake", GeneratedFile::Text, writer.ctest()},
                                   {"env.sh", GeneratedFile::Text, writer.environment()},
                                   {"meson.ini", GeneratedFile::Text, writer.meson()},
                                   {"toolchain.cmake", GeneratedFile::Text, writer.cmake()}};
  for (const Tool &tool : tools)
    files.push_back(writer.toolFile(tool));
  return files;
}

} // namespace ferry
