# The tests that the patches in backends/llvm/patches name.

# Adds SCRIPT once, if the build has all the rows that it compiles for.
function(_ferry_test_across script)
  set(missing ${ARGN})
  list(REMOVE_ITEM missing ${FERRY_BUILT_TARGETS})
  if(NOT missing)
    ferry_test(${script})
  endif()
endfunction()

_ferry_test_across(arm-attributes.sh arm-linux-musleabi arm-linux-musleabihf armeb-linux-musleabi
  armv7-linux-musleabihf)
_ferry_test_across(arm-divided-syntax.sh arm-linux-musleabihf armv7-linux-musleabihf)
ferry_test(byte-order-mark.sh TARGETS ${FERRY_MAIN_TARGETS})
ferry_test(gnu-warning-options.sh TARGETS ${FERRY_MAIN_TARGETS})
_ferry_test_across(mips-encodings.sh mipsel-linux-musl mipsel-linux-muslsf mipsisa32r6el-linux-musl)
_ferry_test_across(mips-lto-flags.sh mipsel-linux-musl mipsel-linux-muslsf mipsisa32r6el-linux-musl)
ferry_test(mips-nan.sh TARGETS mips-linux-musl mipsel-linux-muslsf mipsisa32r6el-linux-musl
  mips64-linux-muslabi64 mips64el-linux-muslabin32)
_ferry_test_across(mips-partial-link.sh mips-linux-musl mipsel-linux-musl mips-linux-muslsf
  mipsel-linux-muslsf mipsisa32r6el-linux-musl)
_ferry_test_across(mips-r6-select.sh mipsisa32r6el-linux-musl mips-linux-musl
  mips64el-linux-muslabi64)
_ferry_test_across(shared-library-abi.sh arm-linux-musleabi armv7-linux-musleabihf mipsel-linux-musl
  mipsel-linux-muslsf mipsisa32r6el-linux-musl)

# A subfolder holds the tests of one part of the compiler: scripts, and programs for program.sh.
# Files that a script needs go one folder further down.
if(FERRY_BUILT_TARGETS STREQUAL FERRY_ALL_TARGETS)
  file(GLOB tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.c */*.cpp */*.ll */*.sh)
  foreach(test IN LISTS tests)
    cmake_path(REMOVE_EXTENSION test OUTPUT_VARIABLE name)
    if(test MATCHES "\\.sh$")
      ferry_test(${test} NAME ${name})
    else()
      ferry_test(program.sh NAME ${name} ARGS "${CMAKE_CURRENT_SOURCE_DIR}/${test}")
    endif()
  endforeach()
endif()
