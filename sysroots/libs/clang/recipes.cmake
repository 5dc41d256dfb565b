# These headers are the installed ones of the LLVM that backends/llvm/pin.cmake names.
set(CLANG_HEADERS_DIR "${LLVM_PREFIX}/lib/clang/${FERRY_LLVM_MAJOR}/include")
set(CLANG_HEADERS_KEY ${FERRY_LLVM_VERSION})
set_property(GLOBAL PROPERTY FERRY_ORIGIN_CLANG_HEADERS "${CLANG_HEADERS_DIR}/stddef.h")

ferry_recipe(clang/headers SOURCES clang=CLANG_HEADERS PATCHES patches)
ferry_recipe(clang/resource-dir TARGETS ${FERRY_BUILT_TARGETS} NEEDS clang/headers)
