#pragma once

#include "backends/support/argv.h"

namespace ferry {

/// An input or an option of the linker's, as LLD's own option table reads it.
struct LinkerArgument {
  /// All spellings of an option have one kind.
  enum Kind {
    Other,
    Input,
    Library,
    LibraryFolder,
    NoDefaultFolders,
    Sysroot,
    /// From here on, what a library's name may stand for. `-static` is the first of these.
    OnlyArchives,
    AnyLibrary,
    PushState,
    PopState,
    Output,
    Map,
    Emulation,
    /// Of the inputs that follow, or of the output.
    Format,
    /// A script, or a section's address.
    Layout,
    Relocatable,
    Shared,
    Pie,
    Loader,
    /// Symbols for the loader to see.
    Export,
    ResponseFileQuoting,
  };

  Kind kind;
  std::string value;
  /// As they were given.
  Words words;
};

/// Between them the arguments hold every word, also those that the linker will refuse. Response
/// files are not read.
std::vector<LinkerArgument> parseLinkerArguments(llvm::ArrayRef<std::string> words);

} // namespace ferry
