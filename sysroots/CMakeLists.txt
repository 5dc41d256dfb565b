ferry_library(ferry-sysroots)
target_link_libraries(ferry-sysroots PUBLIC ferry::llvm)

add_subdirectory(recipes)
