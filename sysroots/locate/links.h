#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace lld::elf {

/// The file that `path` leads to when absolute symbolic links inside `sysroot` start at `sysroot`,
/// as they do on the device. Defined in patches/linker/sysroot-links.patch, so that the compiler
/// and the linker agree.
std::string resolveInSysroot(llvm::StringRef sysroot, llvm::StringRef path);

} // namespace lld::elf

namespace ferry {
using lld::elf::resolveInSysroot;
}
