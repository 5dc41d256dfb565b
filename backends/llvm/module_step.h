#pragma once

#include "llvm/IR/PassManager.h"

#include <functional>

namespace ferry {

/// A function that changes a module, as a pass.
struct Step : llvm::PassInfoMixin<Step> {
  explicit Step(std::function<void(llvm::Module &)> action) : action(std::move(action)) {}

  llvm::PreservedAnalyses run(llvm::Module &module, llvm::ModuleAnalysisManager &) const {
    action(module);
    return llvm::PreservedAnalyses::none();
  }

  std::function<void(llvm::Module &)> action;
};

} // namespace ferry
