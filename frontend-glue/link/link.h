#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace ferry {

// What a linker's arguments mean. The linker takes each long option with one dash or two.

/// `--name=value` and `-name=value` both give `name`. Anything but an option gives nothing.
llvm::StringRef linkerOptionName(llvm::StringRef word);
/// Whether `-l` finds only archives from this argument on, if it changes that.
std::optional<bool> choosesArchives(llvm::StringRef word);
bool namesLoader(llvm::StringRef word);

/// Whether Clang's driver planned this link as `-static` or `-static-pie`.
bool isStaticLink(llvm::ArrayRef<std::string> command);

/// The values of `-LFOLDER` and `-L FOLDER`. One that starts with `=` lies in `sysroot`.
std::vector<std::string> libraryFolders(llvm::ArrayRef<std::string> words, llvm::StringRef sysroot);

/// The name in `-lNAME` at `index`. For `-l NAME`, this moves `index` on to the name.
std::optional<llvm::StringRef> takeLibraryName(llvm::ArrayRef<std::string> words, size_t &index);

/// The file that the linker takes for `-lNAME`, or nothing.
std::string findLibrary(llvm::StringRef name, llvm::ArrayRef<std::string> folders,
                        llvm::StringRef sysroot);

} // namespace ferry
