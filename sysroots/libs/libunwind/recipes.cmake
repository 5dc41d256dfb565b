# The sources are among LLVM's, which backends/llvm/pin.cmake names.

ferry_recipe(libunwind/static TARGETS ${musl_rows} USES compiler
  NEEDS clang/resource-dir musl/include-dir SOURCES llvm=LLVM_SOURCE PATCHES patches)
