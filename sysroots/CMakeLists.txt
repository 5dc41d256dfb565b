ferry_library(ferry-sysroots)
target_link_libraries(ferry-sysroots PUBLIC ferry::llvm)

if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/recipes/CMakeLists.txt")
  add_subdirectory(recipes)
endif()
