# The readers are compiled again here with the sanitizers, and take the place of the library's own.
set(readers
  backends/amdgpu/bundle.cpp
  backends/amdgpu/gpu.cpp
  backends/amdgpu/kernels.cpp
  backends/amdgpu/metadata.cpp
  backends/amdgpu/occupancy.cpp
  backends/arm/image.cpp
  backends/elf/image.cpp
  backends/elf/layout.cpp
  backends/elf/loader.cpp
  backends/elf/summary.cpp
  backends/elf/tables.cpp
  backends/mips/emulator.cpp
  backends/mips/features.cpp
  backends/mips/image.cpp
  backends/target/target.cpp
  frontend-glue/offload/target_id.cpp)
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
