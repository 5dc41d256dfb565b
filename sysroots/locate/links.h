#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace ferry {

/// The file that `path` leads to when absolute symbolic links inside `sysroot` start at `sysroot`,
/// as they do on the device. A path that meets no such link is returned as it is, and links that go
/// round in a circle give nothing. LLD calls this too, by patches/linker/sysroot-links.patch.
std::string resolveInSysroot(llvm::StringRef sysroot, llvm::StringRef path);

} // namespace ferry
