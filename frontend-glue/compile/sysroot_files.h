#pragma once

#include "llvm/Support/VirtualFileSystem.h"

namespace ferry {

/// `files`, except that an absolute symbolic link inside `sysroot` leads to a place inside it.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withLinksInside(llvm::StringRef sysroot, llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);

} // namespace ferry
