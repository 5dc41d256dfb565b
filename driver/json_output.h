#pragma once

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace ferry {

inline llvm::json::Value orNull(llvm::StringRef text) {
  return text.empty() ? llvm::json::Value(nullptr) : llvm::json::fixUTF8(text);
}

inline void printJson(const llvm::json::Value &value) {
  llvm::outs() << llvm::formatv("{0:2}\n", value);
}

} // namespace ferry
