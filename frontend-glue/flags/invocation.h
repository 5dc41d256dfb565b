#pragma once

#include "backends/target/resolve.h"
#include "frontend-glue/flags/command_line.h"
#include "sysroots/locate/device.h"
#include "sysroots/locate/tree.h"

namespace ferry {

enum class Language { C, Cxx };

/// One call of the compiler, once its target is known.
struct Invocation {
  CommandLine line;
  Language language;
  ResolvedTarget target;
  Tree tree;
  /// Nothing if `--sysroot` names one of ferry's own, as build systems often do.
  std::optional<UserSysroot> userSysroot;

  const Target &row() const { return *target.row; }
  std::string ownSysroot() const { return tree.sysroot(row().triple); }
};

/// The user's `--sysroot`, or else the target's own.
std::string sysrootOf(const Invocation &invocation);

/// False if the user names both a sysroot and a resource folder, as the sysroot recipes do.
bool usesInstalledTarget(const CommandLine &line);

/// Finds the row that `triple` names, applies the flag rules, and lets the flags choose libraries.
llvm::Expected<Invocation> resolveInvocation(const CommandLine &written, llvm::StringRef triple,
                                             Language language, Tree tree);

} // namespace ferry
