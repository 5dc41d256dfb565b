#pragma once

#include "frontend-glue/flags/invocation.h"
#include "llvm/ADT/StringExtras.h"

namespace ferry::test {

inline CommandLine parse(llvm::StringRef words) {
  llvm::SmallVector<llvm::StringRef> pieces;
  llvm::SplitString(words, pieces);
  return llvm::cantFail(CommandLine::parse({pieces.begin(), pieces.end()}));
}

inline llvm::Expected<Invocation> invoke(llvm::StringRef triple, llvm::StringRef words) {
  return resolveInvocation(parse(words), triple, Language::C, Tree(FERRY_EXECUTABLE));
}

} // namespace ferry::test
