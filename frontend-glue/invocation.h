#pragma once

#include "backends/resolve.h"
#include "frontend-glue/command_line.h"
#include "sysroots/tree.h"

namespace ferry {

enum class Language { C, Cxx };

/// One call of the compiler, once its target is known.
struct Invocation {
  CommandLine line;
  Language language;
  ResolvedTarget target;
  Tree tree;

  const Target &row() const { return *target.row; }
};

/// Finds the row that `triple` names, applies the flag rules, and lets the flags choose libraries.
llvm::Expected<Invocation> resolveInvocation(const CommandLine &written, llvm::StringRef triple,
                                             Language language, Tree tree);

} // namespace ferry
