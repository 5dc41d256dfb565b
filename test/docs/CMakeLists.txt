ferry_test(runner.sh)

# The manual speaks of every row.
if(NOT FERRY_BUILT_TARGETS STREQUAL FERRY_ALL_TARGETS)
  return()
endif()

file(GLOB pages CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/*.md"
  "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/examples/*/README.md")
foreach(page IN LISTS pages)
  string(REGEX REPLACE "^docs/|^examples/|(/README)?\\.md$" "" name "${page}")
  ferry_test(page.sh NAME ${name} ARGS "${PROJECT_SOURCE_DIR}/${page}" ${name})
endforeach()
