#pragma once

#include "backends/support/argv.h"

#include <optional>

namespace llvm::opt {
class OptTable;
}

namespace ferry {

/// A binary tool's arguments, out of which ferry takes the flags that it acts on.
struct ToolArguments {
  using Names = llvm::ArrayRef<llvm::StringRef>;

  /// Whether there was a flag with one of these names and no value.
  bool takeFlag(Names names);
  /// The values of `--name=VALUE`, `--name VALUE`, `-nVALUE` and `-n VALUE`, and of any other
  /// spelling that LLVM's tool has for a long name.
  Words takeValues(Names names);
  std::optional<std::string> takeLastValue(Names names);
  /// The words that are neither a flag nor the value of one of LLVM's.
  std::vector<std::string *> files();

  /// Gives each short flag and each value a word of its own: `-Dbbinary` becomes `-D -b binary`.
  /// `withValue` are the letters that need a value only for GNU's tool; `withSuffix` keeps what
  /// follows it in its word.
  void splitShortFlags(llvm::StringRef withValue, char withSuffix);

  void append(llvm::ArrayRef<std::string> more);

  Words words;
  /// Null if LLVM's tool has no say.
  const llvm::opt::OptTable *llvmOptions = nullptr;
};

/// A path at which this process and its children can read `contents`. Nothing is left to clean up,
/// which matters since LLVM's tools end the process on an error.
llvm::Expected<std::string> fileInMemory(llvm::StringRef contents);

} // namespace ferry
