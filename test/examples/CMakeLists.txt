# What the examples' READMEs do not show. Those are run by ../docs.

ferry_test(router-daemon.sh TARGETS mips-linux-muslsf armv7-linux-musleabihf)

if(amdgcn-amd-amdhsa IN_LIST FERRY_BUILT_TARGETS)
  add_executable(histogram-on-simulator
    "${PROJECT_SOURCE_DIR}/examples/gpu-kernel/main.c" hip-on-simulator.cpp)
  ferry_own_code(histogram-on-simulator)
  target_compile_definitions(histogram-on-simulator PRIVATE __HIP_PLATFORM_AMD__)
  target_include_directories(histogram-on-simulator SYSTEM PRIVATE "${HIP_HEADERS_DIR}/usr/include")
  target_link_libraries(histogram-on-simulator PRIVATE gpu-simulator)
  ferry_test(gpu-kernel.sh ARGS $<TARGET_FILE:histogram-on-simulator>)
endif()
