#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

#include <map>
#include <string>
#include <vector>

namespace ferry {

/// A compiler flag as Clang's option table understood it: `-mips32r2` has the name `-march=` and
/// the value `mips32r2`.
struct Flag {
  std::string name;
  std::string value;
  std::string asWritten;
};

using Flags = std::vector<Flag>;

/// For a flag as written, what Clang must be given to understand the same as GCC.
using Respellings = std::map<std::string, std::string>;

inline Flag makeFlag(llvm::StringRef name, llvm::StringRef value) {
  return {name.str(), value.str(), (name + value).str()};
}

/// The last flag with one of `names`, which is the one that counts.
inline const Flag *lastOf(const Flags &flags, llvm::ArrayRef<llvm::StringRef> names) {
  for (const Flag &flag : llvm::reverse(flags))
    if (llvm::is_contained(names, flag.name))
      return &flag;
  return nullptr;
}

inline llvm::StringRef valueOf(const Flags &flags, llvm::ArrayRef<llvm::StringRef> names,
                               llvm::StringRef fallback) {
  const Flag *flag = lastOf(flags, names);
  return flag ? llvm::StringRef(flag->value) : fallback;
}

/// A final `*` in `pattern` matches any ending.
inline bool matchesPattern(llvm::StringRef pattern, llvm::StringRef text) {
  return pattern.consume_back("*") ? text.starts_with(pattern) : text == pattern;
}

/// What ferry does with a flag that Clang lacks or gets wrong.
struct FlagRule {
  enum Action { Replace, Warn, Refuse };

  llvm::StringRef pattern; ///< The flag as written, for matchesPattern.
  Action action;
  /// The flags that stand in for it, if any. A final `*` is what that of `pattern` matched.
  llvm::StringRef replacement;
  llvm::StringRef reason; ///< Shown for Warn and Refuse.
};

} // namespace ferry
