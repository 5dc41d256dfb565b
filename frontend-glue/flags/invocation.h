#pragma once

#include "backends/target/resolve.h"
#include "frontend-glue/flags/command_line.h"
#include "sysroots/locate/library_set.h"

namespace ferry {

enum class Language { C, Cxx };

/// One call of the compiler, once its target is known.
struct Invocation {
  CommandLine line;
  Language language;
  ResolvedTarget target;
  Tree tree;
  LibrarySet libraries;

  const Target &row() const { return *target.row; }
};

/// The libraries that come with the row. This is the one place that knows their names to be alike.
LibrarySet librariesOf(const Target &row, const Tree &tree, LibraryChoice choice = {});

/// Finds the row that `triple` names, applies the flag rules, and lets the flags choose libraries.
llvm::Expected<Invocation> resolveInvocation(const CommandLine &written, llvm::StringRef triple,
                                             Language language, const Tree &tree);

} // namespace ferry
