// What GNU's binary tools do and LLVM's do not, where firmware and kernel builds rely on it.

#pragma once

#include "backends/binutils/arguments.h"

namespace ferry {

/// After ferry has looked at a tool's arguments: whether LLVM's tool is still to be run on them.
enum class ToolWork { Left, Done };

/// `triple` is from the program's name, and may be empty.
using ToolExtension = llvm::Expected<ToolWork>(ToolArguments &arguments, llvm::StringRef triple);

/// Moving, filling, swapping and splitting the bytes of an image; big-endian ARM.
ToolExtension extendObjcopy;
/// Disassembling raw bytes, whose order is by default that of the triple.
ToolExtension extendObjdump;
ToolExtension extendReadelf;
ToolExtension extendSize;
ToolExtension printStrings;

/// What objcopy would write for `arguments` and `-O format`, or for no `-O` if that is empty.
llvm::Expected<std::string> convertObject(ToolArguments arguments, llvm::StringRef format);

/// Prints debug information if `arguments` hold `longFlag[=NAME,...]` or `shortFlag[LETTERS]`.
llvm::Expected<ToolWork> dumpDwarf(const ToolArguments &arguments, llvm::StringRef longFlag,
                                   llvm::StringRef shortFlag);

} // namespace ferry
