#include "driver/setup/toolchain.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace ferry {
namespace {

using llvm::formatv;
using llvm::StringRef;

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

std::string cmakeString(StringRef text) {
  return '"' + replaceAll(replaceAll(text, '"', "\\\""), '$', "\\$") + '"';
}

std::string cmakeList(const Words &words) {
  return llvm::join(llvm::map_range(words, cmakeString), " ");
}

std::string toolchainFile(const Toolchain &toolchain) {
  const Target &row = toolchain.invocation.row();
  const LibrarySet &libraries = toolchain.libraries();
  std::string text = generatedNotice.str();
  auto set = [&](const llvm::Twine &name, StringRef value) {
    text += formatv("set({0} {1})\n", name, value);
  };
  set("CMAKE_SYSTEM_NAME", row.isLinux() ? "Linux" : "Generic");
  set("CMAKE_SYSTEM_PROCESSOR", toolchain.cpu());
  // Without a libc, CMake's test programs cannot be linked.
  if (libraries.libc().name == "none")
    set("CMAKE_TRY_COMPILE_TARGET_TYPE", "STATIC_LIBRARY");
  for (const Tool &tool : allTools())
    if (!tool.names.cmake.empty())
      for (StringRef name : llvm::split(tool.names.cmake, ' '))
        set("CMAKE_" + name, cmakeString(toolchain.pathOf(tool)) + " CACHE FILEPATH \"\"");
  // Or CMake 3.28 and later pass each C++20 file to clang-scan-deps, which ferry lacks.
  set("CMAKE_CXX_SCAN_FOR_MODULES", "OFF CACHE BOOL \"\"");
  // This is true of LLD, which CMake would otherwise start and ask once for each check.
  set("_CMAKE_LINKER_PUSHPOP_STATE_SUPPORTED", "TRUE");
  if (!row.qemu.empty()) {
    set("CMAKE_CROSSCOMPILING_EMULATOR", cmakeList(toolchain.emulator()));
    text += formatv("set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES {0})\n",
                    cmakeString(toolchain.folder + "/ctest.cmake"));
  }
  text += "\n# Libraries come from the sysroot and from the prefixes that you name, never the "
          "host's.\n";
  text += formatv("list(APPEND CMAKE_FIND_ROOT_PATH {0} ", cmakeString(libraries.sysroot()));
  text += "${CMAKE_PREFIX_PATH})\n";
  set("CMAKE_FIND_ROOT_PATH_MODE_PROGRAM", "NEVER");
  for (StringRef kind : {"INCLUDE", "LIBRARY", "PACKAGE"})
    set("CMAKE_FIND_ROOT_PATH_MODE_" + kind, "ONLY");
  set("ENV{PKG_CONFIG_LIBDIR}", cmakeString(llvm::join(libraries.pkgConfigFolders(), ":")));
  if (libraries.device())
    set("ENV{PKG_CONFIG_SYSROOT_DIR}", cmakeString(libraries.sysroot()));
  return text;
}

} // namespace

GeneratedFiles filesForCmake(const Toolchain &toolchain) {
  std::string ctest = formatv("{0}set(FERRY_EMULATOR {1})\n{2}", generatedNotice,
                              cmakeList(toolchain.emulator()), ctestHook);
  return {{"ctest.cmake", GeneratedFile::Text, ctest},
          {"toolchain.cmake", GeneratedFile::Text, toolchainFile(toolchain)}};
}

} // namespace ferry
