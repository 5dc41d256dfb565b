#pragma once

namespace clang {
class CompilerInstance;
}

namespace ferry {

/// If the compile is for a GPU, has it take in the device library and drop what no kernel needs.
void prepareGpuCompile(clang::CompilerInstance &compiler);

} // namespace ferry
