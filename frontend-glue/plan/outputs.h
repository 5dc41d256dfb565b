#pragma once

#include "frontend-glue/plan/plan.h"

namespace ferry {

/// Keeps the plan from destroying what it should not: it fails if a job would write over a file
/// that the command reads, and sends output for `/dev/stdout` to the stream rather than the link.
llvm::Error protectFiles(Plan &plan, const CommandLine &line);

/// The same check for the outputs that flags name, which needs no plan.
llvm::Error protectInputs(const CommandLine &line);

} // namespace ferry
