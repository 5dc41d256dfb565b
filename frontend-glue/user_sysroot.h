#pragma once

#include "frontend-glue/invocation.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace ferry {

/// The root file system of a device, named with `--sysroot`.
class UserSysroot {
public:
  /// Nothing if the sysroot is one of ferry's own, as build systems often spell out.
  static std::optional<UserSysroot> of(const Invocation &invocation);

  const std::string &path() const { return root; }
  /// Where the system keeps libraries, in a multiarch layout or a flat one.
  std::vector<std::string> libraryFolders() const;
  bool hasLibrary(llvm::StringRef file) const;

  bool hasGcc() const { return !gccTriple().empty(); }
  bool hasLibstdcxx() const;
  /// Makes Clang find that GCC, whichever vendor its triple names.
  std::string gccFlag() const { return "--gcc-triple=" + gccTriple(); }

private:
  UserSysroot(llvm::StringRef root, const Target &row) : root(root), row(&row) {}
  std::string gccTriple() const;

  std::string root;
  const Target *row;
};

/// `files`, except that an absolute symbolic link inside `sysroot` leads to a place inside it.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withLinksInside(llvm::StringRef sysroot, llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);

} // namespace ferry
