file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/*.md" "${PROJECT_SOURCE_DIR}/docs/*.md"
  "${PROJECT_SOURCE_DIR}/examples/*/README.md")

ferry_test(runner.sh)
ferry_test(fault-table.sh)
ferry_test(links.sh ARGS ${pages})

# The manual speaks of every row.
if(NOT FERRY_BUILT_TARGETS STREQUAL FERRY_ALL_TARGETS)
  return()
endif()

foreach(page IN LISTS pages)
  file(RELATIVE_PATH name "${PROJECT_SOURCE_DIR}" "${page}")
  string(REGEX REPLACE "^docs/|^examples/|(/README)?\\.md$" "" name "${name}")
  ferry_test(page.sh NAME ${name} ARGS "${page}" ${name})
endforeach()
