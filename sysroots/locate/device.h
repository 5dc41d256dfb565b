#pragma once

#include "llvm/TargetParser/Triple.h"

#include <optional>
#include <string>
#include <vector>

namespace ferry {

/// The root file system of a device, named with `--sysroot`.
class Device {
public:
  Device(std::string root, llvm::Triple::ArchType architecture)
      : root(std::move(root)), architecture(architecture) {}

  const std::string &path() const { return root; }
  /// Where the system keeps libraries, in a multiarch layout or a flat one.
  std::vector<std::string> libraryFolders() const;
  /// The path of that file in those folders, or nothing.
  std::string find(const std::string &file) const;
  bool has(const std::string &file) const { return !find(file).empty(); }
  /// A library whose link for the linker holds an absolute path, as many of Debian's do.
  std::optional<std::string> findAbsoluteLink() const;

  /// What its GCC calls the machine, if it has one.
  std::optional<std::string> gccTriple() const;
  bool hasLibstdcxx() const;

private:
  std::vector<std::string> namesIn(const std::string &folder) const;
  /// The entries of `folder` that are named by a triple of the architecture.
  std::vector<std::string> triplesIn(const std::string &folder) const;

  std::string root;
  llvm::Triple::ArchType architecture;
};

} // namespace ferry
