#pragma once

namespace clang {
class CompilerInstance;
}

namespace ferry {

/// GCC's `-Wstack-usage=`: hands the limit to the back end, which knows the size of a frame, and
/// warns of frames whose size is known only at run time.
void addStackUsageCheck(clang::CompilerInstance &compiler);

} // namespace ferry
