#include "frontend-glue/compile/sysroot_files.h"

#include "sysroots/locate/links.h"
#include "sysroots/locate/tree.h"
#include "llvm/Support/Path.h"

namespace ferry {
namespace {

using llvm::StringRef;
namespace vfs = llvm::vfs;

class LinksInside final : public vfs::ProxyFileSystem {
public:
  LinksInside(StringRef sysroot, llvm::IntrusiveRefCntPtr<FileSystem> files)
      : ProxyFileSystem(std::move(files)), sysroot(sysroot) {}

  llvm::ErrorOr<vfs::Status> status(const llvm::Twine &path) override {
    return filesFor(path.str())->status(path);
  }

  bool exists(const llvm::Twine &path) override { return filesFor(path.str())->exists(path); }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine &path) override {
    return filesFor(path.str())->openFileForRead(path);
  }

  vfs::directory_iterator dir_begin(const llvm::Twine &path, std::error_code &error) override {
    return ProxyFileSystem::dir_begin(resolveInSysroot(sysroot, path.str()), error);
  }

private:
  /// A redirected file goes by its real name, which make and debuggers can open too.
  llvm::IntrusiveRefCntPtr<FileSystem> filesFor(const std::string &path) {
    std::string real = resolveInSysroot(sysroot, path);
    if (real == path)
      return &getUnderlyingFS();
    // It is looked up in this form.
    llvm::SmallString<128> name(path);
    std::ignore = makeAbsolute(name);
    llvm::sys::path::remove_dots(name, /*remove_dot_dot=*/true);
    auto files = vfs::RedirectingFileSystem::create({{name.str().str(), real}},
                                                    /*UseExternalNames=*/true, &getUnderlyingFS());
    files->setRedirection(vfs::RedirectingFileSystem::RedirectKind::RedirectOnly);
    return files;
  }

  std::string sysroot;
};

} // namespace

llvm::IntrusiveRefCntPtr<vfs::FileSystem>
withLinksInside(StringRef sysroot, llvm::IntrusiveRefCntPtr<vfs::FileSystem> files) {
  if (sysroot.empty() || Tree::ofThisProcess().isOwnSysroot(sysroot))
    return files;
  return llvm::makeIntrusiveRefCnt<LinksInside>(sysroot, std::move(files));
}

} // namespace ferry
