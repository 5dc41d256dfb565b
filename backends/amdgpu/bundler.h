#pragma once

#include "backends/support/argv.h"
#include "llvm/Support/Error.h"

namespace ferry::gpu {

/// Writes a bundle, or an entry that was taken out of one. Leaves either the whole file or none.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef contents);

/// `ferry -bundle OUTPUT GPU=FILE...`
int runBundler(Argv argv);

} // namespace ferry::gpu
