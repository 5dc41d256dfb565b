# Reads targets.json. For each triple T and each key K of its row, `ferry_field(OUT T K)` gives the
# value, or nothing if the row has no such key.
#   FERRY_ALL_TARGETS     every triple
#   FERRY_BUILT_TARGETS   those that FERRY_TARGETS selects
#   FERRY_MAIN_TARGETS    of those, the ones marked `main`, for what is too slow to do for all

set(FERRY_TARGET_TABLE "${CMAKE_CURRENT_LIST_DIR}/targets.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${FERRY_TARGET_TABLE}")

file(READ "${FERRY_TARGET_TABLE}" table)
string(JSON rows LENGTH "${table}")
math(EXPR last_row "${rows} - 1")
set(FERRY_ALL_TARGETS "")
foreach(index RANGE ${last_row})
  string(JSON row GET "${table}" ${index})
  string(JSON triple GET "${row}" triple)
  set(FERRY_ROW_${triple} "${row}")
  list(APPEND FERRY_ALL_TARGETS ${triple})
endforeach()

function(ferry_field out triple key)
  string(JSON value ERROR_VARIABLE absent GET "${FERRY_ROW_${triple}}" ${key})
  if(absent)
    set(value "")
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# ferry_targets_where(OUT KEY VALUE): the built triples whose KEY is VALUE.
function(ferry_targets_where out key wanted)
  set(found "")
  foreach(triple IN LISTS FERRY_BUILT_TARGETS)
    ferry_field(value ${triple} ${key})
    if(value STREQUAL wanted)
      list(APPEND found ${triple})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

set(main_rows "")
foreach(triple IN LISTS FERRY_ALL_TARGETS)
  ferry_field(is_main ${triple} main)
  if(is_main)
    list(APPEND main_rows ${triple})
  endif()
endforeach()
list(SORT main_rows)

if(FERRY_TARGETS STREQUAL "all")
  set(FERRY_BUILT_TARGETS ${FERRY_ALL_TARGETS})
else()
  list(TRANSFORM FERRY_TARGETS REPLACE "^main$" "${main_rows}" OUTPUT_VARIABLE FERRY_BUILT_TARGETS)
endif()
foreach(triple IN LISTS FERRY_BUILT_TARGETS)
  if(NOT triple IN_LIST FERRY_ALL_TARGETS)
    message(FATAL_ERROR "FERRY_TARGETS names ${triple}, which is no row of ${FERRY_TARGET_TABLE}")
  endif()
endforeach()

set(FERRY_MAIN_TARGETS "")
foreach(triple IN LISTS main_rows)
  if(triple IN_LIST FERRY_BUILT_TARGETS)
    list(APPEND FERRY_MAIN_TARGETS ${triple})
  endif()
endforeach()

# ferry_with_runtimes(OUT TRIPLE...): those that get the C++, sanitizer and profile runtimes.
function(ferry_with_runtimes out)
  set(found "")
  foreach(triple IN LISTS ARGN)
    if(FERRY_ALL_RUNTIMES OR FERRY_CONFORMANCE
       OR ((FERRY_TESTS OR NOT FERRY_TUNING STREQUAL none) AND triple IN_LIST FERRY_MAIN_TARGETS))
      list(APPEND found ${triple})
    endif()
  endforeach()
  set(${out} "${found}" PARENT_SCOPE)
endfunction()
