// The option tables of LLVM's tools, which each of them keeps to itself.

#pragma once

#include "llvm/Option/OptTable.h"

namespace ferry {

const llvm::opt::OptTable &objcopyOptions();
const llvm::opt::OptTable &objdumpOptions();
const llvm::opt::OptTable &readelfOptions();

} // namespace ferry
