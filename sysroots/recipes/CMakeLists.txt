# The libraries and headers of each row. recipe.cmake explains the keywords.

include(recipe.cmake)

set(CLANG_HEADERS_DIR "${LLVM_PREFIX}/lib/clang/${FERRY_LLVM_MAJOR}/include")
set(CLANG_HEADERS_KEY ${FERRY_LLVM_VERSION})
set_property(GLOBAL PROPERTY FERRY_ORIGIN_CLANG_HEADERS "${CLANG_HEADERS_DIR}/stddef.h")
ferry_recipe(clang-headers SOURCES clang=CLANG_HEADERS FILES patches/clang-headers-*.patch)
ferry_recipe(resource-dir TARGETS ${FERRY_BUILT_TARGETS} NEEDS clang-headers)

ferry_targets_where(musl_rows libc musl)
ferry_recipe(linux-headers SOURCES linux=LINUX_arm64)
ferry_recipe(musl-headers SOURCES musl=MUSL)
ferry_recipe(musl-include-dir TARGETS ${musl_rows} NEEDS linux-headers musl-headers
  SOURCES musl=MUSL linux=LINUX_<linuxHeaders> FIELDS loader)
ferry_recipe(musl TARGETS ${musl_rows} USES compiler SOURCES upstream=MUSL
  FIELDS backend llvmTriple FILES patches/musl/*.patch patches/musl/<backend>/*.patch)
set(builtins_inputs USES compiler SOURCES llvm=LLVM_SOURCE FIELDS backend llvmTriple
  FILES runtime/sync.c runtime/compare-and-swap.h patches/compiler-rt-*.patch)
ferry_recipe(builtins TARGETS ${musl_rows} NEEDS resource-dir musl-include-dir ${builtins_inputs})
ferry_recipe(musl-shared TARGETS ${musl_rows} USES linker NEEDS musl builtins
  FIELDS llvmTriple loader)
ferry_recipe(libunwind TARGETS ${musl_rows} USES compiler NEEDS resource-dir musl-include-dir
  SOURCES llvm=LLVM_SOURCE FILES patches/libunwind-*.patch)
ferry_recipe(gcc-names TARGETS ${musl_rows} FIELDS llvmTriple)

include(glibc.cmake)
include(runtimes.cmake)
include(gpu.cmake)

include(bare-metal.cmake)

ferry_uninstall_dropped_recipes()
