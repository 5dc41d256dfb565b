#pragma once

#include "sysroots/locate/device.h"
#include "sysroots/locate/tree.h"

namespace ferry {

/// The oldest machine that runs a set of ferry's libraries.
struct LibraryMachine {
  /// What messages call it, and the name of the set's folder in the tree.
  std::string name;
  std::string llvmTriple;
  std::string cpu;
  /// Empty where the CPU settles it.
  std::string fpu;
};

struct CLibrary {
  /// `musl`, `glibc`, `picolibc` or `none`.
  std::string name;
  std::string loader;
  /// Of ferry's copy. A device's may be any.
  std::string version;
};

/// What the flags say of the libraries, beyond the machine.
struct LibraryChoice {
  std::optional<std::string> sysroot;
  /// A recipe is making the set, which is thus incomplete and lies wherever `sysroot` says.
  bool isBeingBuilt = false;
  /// Set if the libraries do not fit the flags, and only the headers do.
  std::string whyUnfit;
};

/// The headers and libraries that a call uses. They come from an ordered list of roots: a device's
/// file system if the user names one, and then ferry's own folder for the machine.
class LibrarySet {
public:
  LibrarySet(Tree tree, LibraryMachine machine, CLibrary libc, LibraryChoice choice);

  const LibraryMachine &machine() const { return ownMachine; }
  const CLibrary &libc() const { return cLibrary; }
  const std::string &whyUnfit() const { return choice.whyUnfit; }
  std::vector<std::string> roots() const;

  // The first root.

  /// As the user spelled it.
  std::string sysroot() const { return choice.sysroot.value_or(ownRoot); }
  std::vector<std::string> sysrootLibraryFolders() const;
  std::vector<std::string> pkgConfigFolders() const;
  /// Nothing if that root is ferry's own, also where `--sysroot` names it as build systems often
  /// do.
  const std::optional<Device> &device() const { return userDevice; }
  /// ferry's own root lacks nothing, unless it is damaged.
  bool lacks(const std::string &library) const { return userDevice && !userDevice->has(library); }
  bool lacksGcc() const { return userDevice && !userDevice->gccTriple(); }
  bool hasOnlySharedLibc() const { return lacks("libc.a") && !lacks("libc.so"); }
  /// Whether it brings a libstdc++ of its own.
  bool bringsLibstdcxx() const { return userDevice && userDevice->hasLibstdcxx(); }
  /// Make Clang find a GCC that it brings, whichever vendor that one's triple names.
  std::vector<std::string> gccFlags() const;

  // The roots that make up for what the first lacks.

  /// That folder in each of them.
  std::vector<std::string> fallbacks(llvm::StringRef folder) const;
  /// Those of all roots, in order.
  std::vector<std::string> libraryFolders() const;

  // ferry's own root. Paths within it are relative.

  std::string ownFile(llvm::StringRef path) const { return ownRoot + "/" + path.str(); }
  bool isOwnFile(llvm::StringRef path) const { return path.starts_with(ownRoot); }
  /// Clang's own headers and compiler-rt.
  std::string resourceFolder() const { return ownFile("clang"); }
  std::string builtins() const;
  /// GCC's start files and libgcc.a, where the set has them.
  std::string gccFolder() const;
  bool isInstalled() const;
  bool isBeingBuilt() const { return choice.isBeingBuilt; }

  /// Fails unless ferry's own root is installed, with these files.
  llvm::Error require(llvm::ArrayRef<std::string> files) const;
  /// A device's own libc must never give way to ferry's without a word.
  llvm::Error requireLibc(bool isStatic) const;
  /// Fails if the program would get one libc's loader and the other's library.
  llvm::Error checkKindOfLibc() const;

private:
  Tree tree;
  LibraryMachine ownMachine;
  CLibrary cLibrary;
  LibraryChoice choice;
  std::string ownRoot;
  std::optional<Device> userDevice;
};

/// The version of that C library which comes with ferry, or nothing.
llvm::StringRef versionOfOwn(llvm::StringRef libc);

} // namespace ferry
