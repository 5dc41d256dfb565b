#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>
#include <vector>

namespace ferry {

/// A binary tool's arguments, out of which ferry takes the flags of GNU's that LLVM's tool lacks.
struct ToolArguments {
  using Names = llvm::ArrayRef<llvm::StringRef>;

  /// Whether there was a flag with one of these names and no value.
  bool takeFlag(Names names);
  /// The values of `--name=VALUE`, `--name VALUE`, `-nVALUE` and `-n VALUE`.
  std::vector<std::string> takeValues(Names names);
  std::optional<std::string> takeLastValue(Names names);

  /// Gives each short flag and each value a word of its own: `-Dbbinary` becomes `-D -b binary`.
  /// `withValue` are the letters that need a value; `withSuffix` keeps what follows it in its word.
  void splitShortFlags(llvm::StringRef withValue, char withSuffix);

  void append(llvm::ArrayRef<std::string> more);
  /// Valid until `words` changes.
  std::vector<const char *> pointers() const;

  std::vector<std::string> words;
};

/// A path at which this process and its children can read `contents`. Nothing is left to clean up,
/// which matters since LLVM's tools end the process on an error.
llvm::Expected<std::string> fileInMemory(llvm::StringRef contents);

} // namespace ferry
