add_library(gpu-test-support STATIC compiler.cpp)
ferry_own_code(gpu-test-support)
target_link_libraries(gpu-test-support PUBLIC gpu-simulator GTest::gtest_main)

# ferry_gpu_test(NAME SOURCES...): a GoogleTest program that runs in the kernels/ folder beside it.
# It is one CTest test, not one for each case, because its cases share what they compile.
function(ferry_gpu_test name)
  add_executable(gpu-${name}-test ${ARGN})
  ferry_own_code(gpu-${name}-test)
  target_link_libraries(gpu-${name}-test PRIVATE gpu-test-support)
  # The time goes into the compiler and the simulator; optimizing the checks only slows the build.
  target_compile_options(gpu-${name}-test PRIVATE -O0)
  add_test(NAME gpu/${name} COMMAND gpu-${name}-test --gtest_brief=1
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/kernels")
  set_tests_properties(gpu/${name} PROPERTIES ENVIRONMENT "FERRY=${FERRY}" TIMEOUT 600)
endfunction()

ferry_gpu_test(execution
  algorithms-test.cpp
  atomics-test.cpp
  cross-lane-test.cpp
  half-test.cpp
  linking-test.cpp
  math-test.cpp
  memory-test.cpp
  printf-test.cpp
  simulator-test.cpp
  work-items-test.cpp)
