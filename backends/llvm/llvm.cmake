# Debian's static LLVM, Clang and LLD, as two CMake targets:
#   ferry::llvm-headers   for any code that includes them
#   ferry::llvm           the archives, with our patched files ahead of them
# Debian's own imported targets are no use here, since some depend on the shared libLLVM.

include("${CMAKE_CURRENT_LIST_DIR}/pin.cmake")

find_program(LLVM_CONFIG llvm-config-${FERRY_LLVM_MAJOR} REQUIRED)
execute_process(COMMAND "${LLVM_CONFIG}" --prefix OUTPUT_VARIABLE LLVM_PREFIX
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

add_library(llvm-headers INTERFACE)
add_library(ferry::llvm-headers ALIAS llvm-headers)
target_include_directories(llvm-headers SYSTEM INTERFACE "${LLVM_PREFIX}/include")
# LLVM's headers lay some classes out differently without NDEBUG.
target_compile_definitions(llvm-headers INTERFACE NDEBUG)

# ferry_upstream_code(TARGET): compiles TARGET's files as LLVM's own build does.
function(ferry_upstream_code target)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 17 EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${target} PRIVATE -fno-exceptions -w)
  target_link_libraries(${target} PRIVATE ferry::llvm-headers)
endfunction()

# A linker takes from an archive only what is needed, so naming them all costs nothing in size.
file(GLOB llvm_archives "${LLVM_PREFIX}/lib/libLLVM*.a" "${LLVM_PREFIX}/lib/libclang[A-Z]*.a")
list(FILTER llvm_archives EXCLUDE REGEX "BOLT|Exegesis|TableGen|clang(Tidy|Daemon|Doc)")

add_library(llvm INTERFACE)
add_library(ferry::llvm ALIAS llvm)
target_link_libraries(llvm INTERFACE ferry::llvm-headers llvm-patched
  "${LLVM_PREFIX}/lib/liblldELF.a" "${LLVM_PREFIX}/lib/liblldCommon.a" ${llvm_archives}
  -l:libz.a -l:libzstd.a)

include("${CMAKE_CURRENT_LIST_DIR}/files.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/precompiled-headers.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/patches.cmake")
