#pragma once

#include "frontend-glue/flags/invocation.h"
#include "frontend-glue/plan/job.h"

namespace ferry {

/// All that the driver knows about one C library and the runtimes that go with it.
class Libc {
public:
  virtual ~Libc() = default;

  /// Go ahead of the user's flags.
  virtual std::vector<std::string> clangFlags(const Invocation &) const { return {}; }
  /// Whether completeLink does the work of this specs file of GCC's.
  virtual bool standsInForSpecs(llvm::StringRef) const { return false; }
  /// Files without which the row's folder counts as damaged, relative to that folder.
  virtual std::vector<std::string> essentialHeaders() const { return {}; }
  virtual std::vector<std::string> essentialLibraries(const Target &) const { return {}; }
  /// Changes the link that Clang's driver planned, or refuses it.
  virtual llvm::Error completeLink(Job &, const Invocation &) const {
    return llvm::Error::success();
  }
};

const Libc &libcOf(const Target &row);

const Libc &glibc();
const Libc &musl();
const Libc &picolibc();

/// compiler-rt's place in the row's folder.
std::string builtinsOf(const Target &row);

/// Fails unless the row is installed, with headers that can be reached.
llvm::Error checkHeaders(const Invocation &invocation);

} // namespace ferry
