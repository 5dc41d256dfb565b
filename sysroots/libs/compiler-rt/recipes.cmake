# The sources are among LLVM's, which backends/llvm/pin.cmake names.

set(builtins USES compiler SOURCES llvm=LLVM_SOURCE FIELDS backend llvmTriple
  PATCHES patches/builtins)
ferry_recipe(compiler-rt/bare-metal-builtins TARGETS ${picolibc_rows} ${builtins}
  STEPS bare-metal-steps.sh NEEDS clang/resource-dir picolibc/include-dir
  FILES builtins.sh additions/atomics.c)

function(_ferry_linux_runtimes libc_headers)
  set(needs NEEDS clang/resource-dir ${libc_headers})
  ferry_recipe(compiler-rt/builtins TARGETS ${ARGN} ${needs} ${builtins}
    FILES additions/sync.c additions/compare-and-swap.h)

  ferry_with_runtimes(rows ${ARGN})
  set(common TARGETS ${rows} USES compiler ${needs} SOURCES llvm=LLVM_SOURCE FIELDS llvmTriple)
  ferry_recipe(compiler-rt/profile ${common})
  ferry_recipe(compiler-rt/ubsan ${common} FILES additions/ubsan-no-signals.cpp
    PATCHES patches/ubsan)
endfunction()
_ferry_linux_runtimes(musl/include-dir ${musl_rows})
_ferry_linux_runtimes(glibc/system ${glibc_rows})
