#pragma once

#include "test/gpu/execution/kernel-test.h"

namespace gputest {

inline const Dialect selectionDag{"SelectionDAG", ".c"};

// A fallback to SelectionDAG fails the test, whether LLVM reports it as an error or a warning.
inline const Dialect globalIsel{
    "GlobalISel",
    ".c",
    {"-fglobal-isel", "-mllvm", "-global-isel-abort=1", "-Werror=backend-plugin"}};

/// Each of `patterns` must match the start of some line.
void expectInstructions(const Trace &lines, const std::vector<std::string> &patterns);

} // namespace gputest
