# Makes `copyright` and `ferry.spdx` from what really goes into the tree: the linker's inputs, and
# the sources of the recipes in this configuration.

target_link_options(ferry PRIVATE "LINKER:--dependency-file=${CMAKE_CURRENT_BINARY_DIR}/linked.d")
# Only a new link changes this list, whatever apt has upgraded since.
add_custom_command(OUTPUT linked.txt
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/identify.sh" linked.txt linked.d
  DEPENDS ferry identify.sh VERBATIM)

get_property(sources GLOBAL PROPERTY FERRY_RECIPE_SOURCES)
list(APPEND sources LLVM_SOURCE MIMALLOC)
list(REMOVE_DUPLICATES sources)
set(origins "")
foreach(source IN LISTS sources)
  get_property(origin GLOBAL PROPERTY FERRY_ORIGIN_${source})
  if(NOT origin)
    message(FATAL_ERROR "A recipe uses ${source}, whose origin is not recorded")
  endif()
  list(APPEND origins ${origin})
endforeach()
add_custom_command(OUTPUT fetched.txt
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/identify.sh" fetched.txt ${origins}
  DEPENDS identify.sh VERBATIM)

add_custom_command(OUTPUT copyright ferry.spdx
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/notices.sh" . ${PROJECT_VERSION} linked.txt fetched.txt
  DEPENDS notices.sh parts.txt linked.txt fetched.txt VERBATIM)
add_custom_target(notices ALL DEPENDS copyright ferry.spdx)
