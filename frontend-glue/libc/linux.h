#pragma once

#include "frontend-glue/libc/libc.h"

namespace ferry {

/// What the C libraries of Linux have in common.
class LinuxLibc : public Libc {
public:
  Words essentialHeaders() const override { return {"include/stdio.h"}; }
  llvm::Error completeLink(Link &link, const Invocation &invocation) const final;

private:
  virtual bool isStaticByDefault() const = 0;
  virtual llvm::Error addRuntimes(Link &link, const Invocation &invocation) const = 0;
};

} // namespace ferry
