#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace ferry::gpu {

/// One GPU's part of a Clang offload bundle.
struct BundleEntry {
  llvm::StringRef gpuId;
  llvm::StringRef contents;
};

bool isBundle(llvm::StringRef bytes);

/// The entries point into `bytes`. Those for the host or for other makers' GPUs are left out.
llvm::Expected<std::vector<BundleEntry>> readBundle(llvm::StringRef bytes);

/// Writes the bundle as `hipcc --genco` lays it out.
void writeBundle(llvm::ArrayRef<BundleEntry> entries, llvm::raw_ostream &out);

} // namespace ferry::gpu
