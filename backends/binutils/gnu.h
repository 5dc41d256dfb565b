// What GNU's binary tools do and LLVM's do not, where firmware and kernel builds rely on it.

#pragma once

#include "backends/binutils/tools.h"
#include "backends/binutils/arguments.h"

namespace ferry {

/// runBinaryTool, with the flags below too. `triple` is from the program's name, and may be empty.
llvm::Expected<int> runAsGnuTool(llvm::StringRef name, Argv given, llvm::StringRef triple);

/// Must precede any use of the code of LLVM's tools. A second call does nothing.
void initializeBinaryTools();

/// After ferry has looked at a tool's arguments: whether LLVM's tool is still to be run on them.
enum class ToolWork { Left, Done };

/// Moving, filling, swapping and splitting the bytes of an image; big-endian ARM.
llvm::Expected<ToolWork> extendObjcopy(ToolArguments &arguments);
/// What objcopy would write for `arguments` and `-O format`, or for no `-O` if that is empty.
llvm::Expected<std::string> convertObject(ToolArguments arguments, llvm::StringRef format);

/// Disassembling raw bytes, whose order is by default that of `triple`, if there is one.
llvm::Expected<ToolWork> extendObjdump(ToolArguments &arguments, llvm::StringRef triple);

llvm::Expected<ToolWork> printStrings(ToolArguments &arguments);

/// Prints debug information if `arguments` hold `longFlag[=NAME,...]` or `shortFlag[LETTERS]`.
llvm::Expected<ToolWork> dumpDwarf(const ToolArguments &arguments, llvm::StringRef longFlag,
                                   llvm::StringRef shortFlag);

} // namespace ferry
