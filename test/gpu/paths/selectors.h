#pragma once

#include "test/gpu/execution/kernel-test.h"

namespace gputest {

inline const Dialect selectionDag{"SelectionDAG", ".c"};

// Clang's driver follows -fglobal-isel with an abort mode of its own, which overrides the one here
// and turns a fallback to SelectionDAG into a warning. So that warning is an error too.
inline const Dialect globalIsel{
    "GlobalISel",
    ".c",
    {"-fglobal-isel", "-mllvm", "-global-isel-abort=1", "-Werror=backend-plugin"}};

/// Each of `patterns` must match the start of some line.
void expectInstructions(const Trace &lines, const std::vector<std::string> &patterns);

} // namespace gputest
