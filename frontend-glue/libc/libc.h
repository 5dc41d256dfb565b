#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/link/link.h"

namespace ferry {

/// All that the driver knows about one C library and the runtimes that go with it.
class Libc {
public:
  virtual ~Libc() = default;

  /// Go ahead of the user's flags.
  virtual std::vector<std::string> clangFlags(const Invocation &) const { return {}; }
  /// Whether completeLink does the work of this specs file of GCC's.
  virtual bool standsInForSpecs(llvm::StringRef) const { return false; }
  /// Files without which ferry's own root counts as damaged, relative to that root.
  virtual std::vector<std::string> essentialHeaders() const { return {}; }
  virtual std::vector<std::string> essentialLibraries(const LibrarySet &) const { return {}; }
  /// Changes the link that Clang's driver planned, or refuses it.
  virtual llvm::Error completeLink(Link &, const Invocation &) const {
    return llvm::Error::success();
  }
};

const Libc &libcOf(const LibrarySet &libraries);

const Libc &glibc();
const Libc &musl();
const Libc &picolibc();

/// Fails unless the set is installed, with headers that can be reached.
llvm::Error checkHeaders(const LibrarySet &libraries);

} // namespace ferry
