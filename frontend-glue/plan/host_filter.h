#pragma once

#include "llvm/Support/VirtualFileSystem.h"

#include <string>
#include <vector>

namespace ferry {

/// The real file system without the host's system folders. Clang's driver searches those for a
/// Linux distribution, GCC, CUDA and ROCm, and changes its flags by what it finds.
class HostFilter final : public llvm::vfs::ProxyFileSystem {
public:
  /// Any path that begins with one of `allowed` stays visible.
  explicit HostFilter(std::vector<std::string> allowed)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()), allowed(std::move(allowed)) {
    std::erase_if(this->allowed, [](const std::string &path) { return !isSystemPath(path); });
  }

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override {
    return isHidden(path) ? notFound() : ProxyFileSystem::status(path);
  }

  bool exists(const llvm::Twine &path) override {
    return !isHidden(path) && ProxyFileSystem::exists(path);
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &path) override {
    return isHidden(path) ? notFound() : ProxyFileSystem::openFileForRead(path);
  }

  llvm::vfs::directory_iterator dir_begin(const llvm::Twine &path,
                                          std::error_code &error) override {
    if (!isHidden(path))
      return ProxyFileSystem::dir_begin(path, error);
    error = notFound();
    return {};
  }

private:
  static std::error_code notFound() {
    return std::make_error_code(std::errc::no_such_file_or_directory);
  }

  static bool isSystemPath(llvm::StringRef path) {
    return path.starts_with("/etc") || path.starts_with("/lib") || path.starts_with("/opt") ||
           path.starts_with("/usr");
  }

  bool isHidden(const llvm::Twine &twine) const {
    std::string path = twine.str();
    if (path.ends_with("/os-release"))
      return true;
    return isSystemPath(path) &&
           llvm::none_of(allowed, [&](const std::string &name) { return path.starts_with(name); });
  }

  std::vector<std::string> allowed;
};

} // namespace ferry
