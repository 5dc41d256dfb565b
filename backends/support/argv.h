#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <string>
#include <vector>

namespace ferry {

/// A program's arguments, its own name first.
using Argv = llvm::ArrayRef<const char *>;

/// The result lasts only as long as `words`.
inline std::vector<const char *> pointersTo(llvm::ArrayRef<std::string> words) {
  auto pointers = llvm::map_range(words, [](const std::string &word) { return word.c_str(); });
  return {pointers.begin(), pointers.end()};
}

} // namespace ferry
