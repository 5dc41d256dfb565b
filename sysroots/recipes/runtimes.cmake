# The C++ library, and the runtimes of instrumented programs.

ferry_targets_where(musl_rows libc musl)
ferry_targets_where(glibc_rows libc glibc)
ferry_recipe(libcxx-headers SOURCES llvm=LLVM_SOURCE FILES patches/libcxx-*.patch)
ferry_recipe(libcxx-include-dir TARGETS ${musl_rows} NEEDS libcxx-headers)

ferry_with_runtimes(musl_rows ${musl_rows})
ferry_with_runtimes(glibc_rows ${glibc_rows})
ferry_recipe(libcxx TARGETS ${musl_rows} USES compiler
  NEEDS resource-dir musl-include-dir libcxx-include-dir SOURCES llvm=LLVM_SOURCE
  FILES patches/libcxx-*.patch)
ferry_recipe(libcxx-shared TARGETS ${musl_rows} USES linker NEEDS libcxx libunwind musl-shared)

function(_ferry_instrumentation_recipes libc_headers)
  set(common TARGETS ${ARGN} USES compiler NEEDS resource-dir ${libc_headers}
    SOURCES llvm=LLVM_SOURCE FIELDS llvmTriple)
  ferry_recipe(profile ${common})
  ferry_recipe(ubsan ${common} FILES runtime/ubsan-no-signals.cpp patches/ubsan-main-stack.patch)
endfunction()
_ferry_instrumentation_recipes(musl-include-dir ${musl_rows})
_ferry_instrumentation_recipes(glibc ${glibc_rows})
