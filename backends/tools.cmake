# LLVM's binary tools, which exist only as sources, and the links that call them by name.

add_library(llvm-tools STATIC "${LLVM_SOURCE_DIR}/llvm/tools/llvm-ar/llvm-ar.cpp")
ferry_upstream_code(llvm-tools)

file(MAKE_DIRECTORY "${FERRY_STAGE}/lib/ferry/bin")
foreach(tool ar ld ranlib)
  file(CREATE_LINK ../../../bin/ferry "${FERRY_STAGE}/lib/ferry/bin/${tool}" SYMBOLIC)
endforeach()
