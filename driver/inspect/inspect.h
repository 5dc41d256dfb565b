#pragma once

#include "backends/elf/inspection.h"
#include "llvm/Support/JSON.h"

namespace ferry {

llvm::json::Object toJson(const Inspection &inspection);
void printInspection(const Inspection &inspection, llvm::raw_ostream &out);

/// For text from a file, which could hold a terminal's control codes.
std::string printable(llvm::StringRef text);

} // namespace ferry
