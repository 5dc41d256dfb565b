add_library(gpu-kernel-generator STATIC generator.cpp kernel.cpp operators.cpp)
ferry_own_code(gpu-kernel-generator)
target_link_libraries(gpu-kernel-generator PRIVATE gpu-simulator)

ferry_gpu_test(generated generated-test.cpp)
target_link_libraries(gpu-generated-test PRIVATE gpu-kernel-generator)
# Its kernels are generated, so it has no folder of them to run in.
set_tests_properties(gpu/generated PROPERTIES WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

if(FERRY_CONFORMANCE)
  add_test(NAME gpu/generated-many COMMAND $<TARGET_FILE:gpu-generated-test> --gtest_brief=1)
  set_tests_properties(gpu/generated-many PROPERTIES
    ENVIRONMENT "FERRY=${FERRY};SEEDS=300" TIMEOUT 3600 LABELS conformance)
endif()
