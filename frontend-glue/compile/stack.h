#pragma once

namespace ferry {

/// Continues in `function`, which must end the process, on a stack far larger than `ulimit -s`
/// gives. Clang and LLVM recurse once for each level of nesting in the source.
[[noreturn]] void continueOnLargeStack(void (*function)());

/// Whether that stack has ever been full. This is safe to call in a signal handler.
bool hasStackOverflowed();

} // namespace ferry
