# The entry points of Clang's compiler and assembler exist only as sources.
add_library(clang-entry-points STATIC
  "${LLVM_SOURCE_DIR}/clang/tools/driver/cc1_main.cpp"
  "${LLVM_SOURCE_DIR}/clang/tools/driver/cc1as_main.cpp")
ferry_upstream_code(clang-entry-points)
# That header only keeps unused passes alive for plug-ins, which a static executable cannot load.
target_compile_definitions(clang-entry-points PRIVATE LLVM_LINKALLPASSES_H)

# An object library, so that its definition comes ahead of the one in Clang's archives.
add_library(ferry-frontend-action OBJECT compile/frontend_action.cpp)
ferry_own_code(ferry-frontend-action)
target_link_libraries(ferry-frontend-action PRIVATE ferry::llvm-headers)

ferry_library(ferry-frontend EXCEPT compile/frontend_action.cpp)
target_compile_definitions(ferry-frontend PRIVATE FERRY_VERSION="${PROJECT_VERSION}")
set_property(SOURCE offload/arguments.cpp PROPERTY COMPILE_DEFINITIONS
  FERRY_HIP_VERSION="${FERRY_HIP_VERSION}")
target_link_libraries(ferry-frontend PUBLIC ferry-backends ferry-sysroots PRIVATE clang-entry-points)
target_sources(ferry-frontend INTERFACE $<TARGET_OBJECTS:ferry-frontend-action>)
