#pragma once

#include "frontend-glue/offload/request.h"

namespace ferry {

/// Command lines for Clang's driver, which is asked about one GPU and one step at a time.
class GpuArguments {
public:
  GpuArguments(const Invocation &invocation, const GpuRequest &request, const gpu::Gpu &gpu)
      : invocation(invocation), request(request), gpu(gpu) {}

  std::vector<std::string> toCompile(const GpuInput &input, const std::string &output) const;
  /// `objects` has a file for each of the request's inputs.
  std::vector<std::string> toLink(llvm::ArrayRef<std::string> objects,
                                  const std::string &output) const;

private:
  Words common() const;
  Words forTarget() const;
  Words forHip(const GpuInput &input) const;
  Words forGoal(const GpuInput &input) const;
  Words forDependencies(const GpuInput &input) const;
  Words ofUser(llvm::ArrayRef<std::string> objects, bool dropsOpenClStandard) const;

  const Invocation &invocation;
  const GpuRequest &request;
  const gpu::Gpu &gpu;
};

} // namespace ferry
