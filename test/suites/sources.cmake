ferry_fetch_binary(GCC_SOURCE SUITE bookworm PACKAGE gcc-12-source VERSION 12.2.0)

# The package holds a tarball of all GCC. This unpacks the torture tests into GCC_TESTS_DIR.
function(_ferry_unpack_gcc_tests)
  set(tarball "${GCC_SOURCE_DIR}/usr/src/gcc-12/gcc-12.2.0-dfsg.tar.xz")
  set(sha256 50c63ff82919323c25fbbb4a9eae259edc974118a0fb30c905190cb782ec11c2)
  set(folder gcc.c-torture/execute)
  file(LOCK "${FERRY_CACHE}/fetch.lock" GUARD FUNCTION)
  _ferry_claim_folder(GCC_TESTS "${sha256} ${folder}")
  if(EXISTS "${dir}")
    return()
  endif()
  message(STATUS "Unpacking GCC's tests")
  _ferry_verify("${tarball}" ${sha256})
  execute_process(COMMAND tar -xf "${tarball}" --no-same-owner --strip-components=5
                          gcc-12.2.0/gcc/testsuite/${folder}
                  WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME "${work}" "${dir}")
endfunction()

_ferry_unpack_gcc_tests()
