# Comparisons with Debian's GCC and binutils, a subfolder for each subject.

if(FERRY_BUILT_TARGETS STREQUAL FERRY_ALL_TARGETS)
  file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endif()
