cmake_minimum_required(VERSION 3.25)
project(ferry VERSION 0.1.0 LANGUAGES C CXX)

set(FERRY_TARGETS all CACHE STRING "Triples whose libraries are built: `all`, or a list that may hold `main`")
set(FERRY_CACHE "$ENV{HOME}/.cache/ferry" CACHE PATH "Downloads, sources and built sysroots")
set(FERRY_TARBALLS "" CACHE PATH "A folder of files that stand in for downloads")
option(FERRY_TESTS "Build the tests and fetch what they need" ON)
option(FERRY_CONFORMANCE "Add the long tests, and the libraries that only they need" OFF)
option(FERRY_ALL_RUNTIMES "Build the C++, sanitizer and profile runtimes for every row" OFF)
set(FERRY_TUNING none CACHE STRING "How build/tuned is made: `full`, `no-bolt`, or `none` for not")
set(FERRY_TESTED "" CACHE FILEPATH "The executable that the tests run, if not this build's own")

set(FERRY_STAGE "${PROJECT_BINARY_DIR}/stage")
set(FERRY "${FERRY_STAGE}/bin/ferry")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O2 -fno-pie -ffunction-sections -fdata-sections)
add_link_options(-no-pie -fuse-ld=lld -Wno-unused-command-line-argument)

# ferry_own_code(TARGET): marks TARGET as written here, unlike the upstream files that we compile.
function(ferry_own_code target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -Werror)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
endfunction()

# ferry_library(TARGET [EXCEPT PATH...]): the library of the C++ files in and below the current
# folder, but for those files and folders.
function(ferry_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCEPT")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  foreach(path IN LISTS arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${path}(/|$)")
  endforeach()
  add_library(${target} STATIC ${sources})
  ferry_own_code(${target})
endfunction()

include(backends/target/targets.cmake)
include(sysroots/fetch/fetch.cmake)
include(backends/llvm/llvm.cmake)
include(driver/startup/mimalloc.cmake)
file(GLOB pins CONFIGURE_DEPENDS sysroots/libs/*/pin.cmake)
foreach(pin IN LISTS pins)
  include("${pin}")
endforeach()

add_subdirectory(backends)
add_subdirectory(sysroots)
add_subdirectory(frontend-glue)
add_subdirectory(driver)
if(NOT FERRY_TUNING STREQUAL none)
  include(packaging/tuning/tuning.cmake)
  # The libraries are built by the stage's executable. The tests and the release get the tuned one.
  set(FERRY "${FERRY_TUNED_TREE}/bin/ferry")
endif()
add_subdirectory(packaging)

add_custom_target(demo
  COMMAND test/demo/demo.sh "${FERRY}" "${PROJECT_BINARY_DIR}/demo" ${FERRY_MAIN_TARGETS}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

if(FERRY_TESTS)
  if(FERRY_TESTED)
    set(FERRY "${FERRY_TESTED}")
  endif()
  enable_testing()
  add_subdirectory(test)
endif()
