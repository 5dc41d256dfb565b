#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace ferry {

/// A program's arguments, its own name first.
using Argv = llvm::ArrayRef<const char *>;
using Words = std::vector<std::string>;

/// The result lasts only as long as `words`.
inline std::vector<const char *> pointersTo(llvm::ArrayRef<std::string> words) {
  auto pointers = llvm::map_range(words, [](const std::string &word) { return word.c_str(); });
  return {pointers.begin(), pointers.end()};
}

enum class Quoting { Gnu, Windows };

/// Replaces each `@FILE` with the arguments in that file. If there is no such file, it stays.
llvm::Expected<Words> expandResponseFiles(Argv arguments, Quoting quoting = Quoting::Gnu);

} // namespace ferry
