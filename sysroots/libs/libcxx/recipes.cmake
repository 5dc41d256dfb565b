# The sources are among LLVM's, which backends/llvm/pin.cmake names.

ferry_recipe(libcxx/headers SOURCES llvm=LLVM_SOURCE PATCHES patches)
ferry_recipe(libcxx/include-dir TARGETS ${musl_rows} NEEDS libcxx/headers)

ferry_with_runtimes(rows ${musl_rows})
ferry_recipe(libcxx/static TARGETS ${rows} USES compiler
  NEEDS clang/resource-dir musl/include-dir libcxx/include-dir SOURCES llvm=LLVM_SOURCE
  PATCHES patches)
ferry_recipe(libcxx/shared TARGETS ${rows} USES linker
  NEEDS libcxx/static libunwind/static musl/shared)

ferry_recipe(libcxx/bare-metal-headers NEEDS libcxx/headers)
ferry_recipe(libcxx/bare-metal TARGETS ${picolibc_rows} USES compiler STEPS bare-metal-steps.sh
  NEEDS clang/resource-dir picolibc/include-dir libcxx/bare-metal-headers
  SOURCES llvm=LLVM_SOURCE FIELDS backend FILES additions/*.cpp)
