# The readers are compiled again here with the sanitizers, and take the place of the library's own.
set(readers
  backends/amdgpu_bundle.cpp
  backends/amdgpu_gpu.cpp
  backends/amdgpu_kernels.cpp
  backends/amdgpu_metadata.cpp
  backends/amdgpu_occupancy.cpp
  backends/arm_image.cpp
  backends/image.cpp
  backends/image_layout.cpp
  backends/image_loader.cpp
  backends/image_summary.cpp
  backends/mips_abi_flags.cpp
  backends/mips_emulator.cpp
  backends/mips_image.cpp
  backends/target.cpp)
list(TRANSFORM readers PREPEND "${PROJECT_SOURCE_DIR}/")
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

add_library(sanitized-readers OBJECT ${readers})
ferry_own_code(sanitized-readers)
set_target_properties(sanitized-readers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(sanitized-readers PRIVATE "${PROJECT_BINARY_DIR}/backends")
target_compile_options(sanitized-readers PRIVATE -O0 ${sanitizers})
target_link_libraries(sanitized-readers PRIVATE ferry::llvm-headers)

add_executable(mutate mutate.cpp)
ferry_own_code(mutate)
target_compile_options(mutate PRIVATE -O0)
target_link_libraries(mutate PRIVATE sanitized-readers ferry-driver)
target_link_options(mutate PRIVATE ${sanitizers} LINKER:--gc-sections)

ferry_test(readers.sh ARGS $<TARGET_FILE:mutate>)
