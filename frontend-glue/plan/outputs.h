#pragma once

#include "frontend-glue/flags/command_line.h"
#include "frontend-glue/link/link.h"
#include "frontend-glue/plan/job.h"

namespace ferry {

/// Keeps the jobs, and those that they will add, from destroying what they should not: it fails if
/// one would write over a file that the command reads, and sends output for `/dev/stdout` to the
/// stream rather than the link.
llvm::Error protectFiles(Jobs &jobs, const CommandLine &line);

/// The same check for the outputs that the compiler's flags name, which needs no jobs.
llvm::Error protectInputs(const CommandLine &line);
/// And for those that only the linker's name.
llvm::Error protectInputs(const CommandLine &line, const Link &link);

} // namespace ferry
