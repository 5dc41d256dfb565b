#include "frontend-glue/offload/target_id.h"

#include "backends/amdgpu/gpu.h"
#include "backends/support/error.h"
#include "clang/Basic/TargetID.h"
#include "llvm/ADT/StringExtras.h"

namespace ferry {

// Clang says only whether an id is valid, so it is shown one setting at a time.
llvm::Expected<std::string> canonicalTargetId(const Target &row, llvm::StringRef id) {
  llvm::StringRef processor = id.split(':').first;
  if (llvm::Error error = gpu::checkProcessor(processor))
    return error;
  llvm::StringMap<bool> features;
  for (llvm::StringRef setting : llvm::drop_begin(llvm::split(id, ':'))) {
    if (!llvm::is_contained({"sramecc+", "sramecc-", "xnack+", "xnack-"}, setting))
      return failure("in '" + id + "', '" + setting +
                     "' is none of sramecc+, sramecc-, xnack+ and xnack-");
    llvm::StringRef feature = setting.drop_back();
    if (features.contains(feature))
      return failure("'" + id + "' sets " + feature + " twice");
    if (!clang::parseTargetID(llvm::Triple(row.llvmTriple), (processor + ":" + setting).str(),
                              &features))
      return failure("in '" + id + "', " + processor + " has no " + feature + " setting");
  }
  return clang::getCanonicalTargetID(processor, features);
}

} // namespace ferry
