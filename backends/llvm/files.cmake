# What it takes to compile one of LLVM's files outside LLVM's own build: its include folders, and
# the private headers that this build would generate.

set(LLVM_PATCHED_DIR "${PROJECT_BINARY_DIR}/llvm-patched")
set(LLVM_GENERATED_DIR "${LLVM_PATCHED_DIR}/include")

# Debian's headers lack this one.
file(CONFIGURE OUTPUT "${LLVM_GENERATED_DIR}/lld/Common/Version.inc"
  CONTENT "#define LLD_VERSION_STRING \"${FERRY_LLVM_VERSION}\"\n")
# What the patched files read from this private header of LLVM's build, as it is on Linux.
file(CONFIGURE OUTPUT "${LLVM_GENERATED_DIR}/llvm/Config/config.h" CONTENT [[
#include "llvm/Config/llvm-config.h"
#define HAVE_DECL_FE_ALL_EXCEPT 1
#define HAVE_DECL_FE_INEXACT 1
#define HAVE_FUTIMENS 1
#define HAVE_PREAD 1
#define HAVE_STRUCT_STAT_ST_MTIM_TV_NSEC 1
#define HAVE_SYS_MMAN_H 1
#define HAVE_UNISTD_H 1
#define LLVM_WINDOWS_PREFER_FORWARD_SLASH 0
]])

# ferry_tablegen(OUTPUT DEFINITION ACTION...)
function(ferry_tablegen output definition)
  get_filename_component(definition_dir "${definition}" DIRECTORY)
  string(SHA1 key "${definition} ${ARGN}")
  set(program "${LLVM_PREFIX}/bin/llvm-tblgen")
  if(ARGN MATCHES "^-gen-clang")
    set(program "${LLVM_PREFIX}/bin/clang-tblgen")
  endif()
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cached-tablegen.sh"
            "${FERRY_CACHE}/tablegen/${key}" "${output}"
            "${program}" ${ARGN} -I "${definition_dir}"
            -I "${LLVM_SOURCE_DIR}/llvm/include" "${definition}"
    VERBATIM)
endfunction()

# Adds the rule for the header NAME, as the CMakeLists.txt in LLVM's folder COMPONENT states it.
function(_ferry_add_header_rule component name)
  get_property(known GLOBAL PROPERTY FERRY_GENERATED_HEADERS)
  if(name IN_LIST known)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY FERRY_GENERATED_HEADERS ${name})
  file(READ "${component}/CMakeLists.txt" rules)
  if(rules MATCHES "clang_tablegen\\(${name} ([^ \n]+)[ \n]+SOURCE ([^ \n]+)")
    ferry_tablegen("${LLVM_GENERATED_DIR}/${name}" "${component}/${CMAKE_MATCH_2}" ${CMAKE_MATCH_1})
  elseif(rules MATCHES ".*TARGET_DEFINITIONS ([^)]+)\\).*tablegen\\(LLVM ${name} ([^)]+)\\)")
    separate_arguments(action UNIX_COMMAND "${CMAKE_MATCH_2}")
    ferry_tablegen("${LLVM_GENERATED_DIR}/${name}" "${component}/${CMAKE_MATCH_1}" ${action})
  else()
    message(FATAL_ERROR "${component}/CMakeLists.txt has no rule for ${name}")
  endif()
endfunction()

# Sets OUT to the names of the missing headers that FILE includes, directly or not.
function(_ferry_missing_headers out file include_dirs)
  # The scan takes a third of a second for each file, and the sources never change.
  string(SHA1 key "${LLVM_SOURCE_DIR}/${file}")
  set(scan "${FERRY_CACHE}/tablegen/${key}.d")
  if(NOT EXISTS "${scan}")
    list(TRANSFORM include_dirs PREPEND -I)
    execute_process(
      COMMAND "${CMAKE_CXX_COMPILER}" -MM -MG ${include_dirs} -isystem "${LLVM_PREFIX}/include"
              "${LLVM_SOURCE_DIR}/${file}"
      OUTPUT_VARIABLE includes COMMAND_ERROR_IS_FATAL ANY)
    file(CONFIGURE OUTPUT "${scan}" CONTENT "${includes}" @ONLY)
  endif()
  file(READ "${scan}" includes)
  string(REGEX MATCHALL " [A-Za-z0-9]+\\.inc" names "${includes}")
  list(TRANSFORM names STRIP)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# ferry_llvm_file_needs(FILE): for FILE, a path within LLVM's sources, sets `include_dirs` and
# `generated_headers`. The rules for those belong to the top folder, so call it from there.
function(ferry_llvm_file_needs file)
  cmake_path(GET file PARENT_PATH folder)
  string(REGEX MATCH "^(llvm/lib/Target|[a-z]+/lib|lld)/[^/]+" component "${file}")
  set(component "${LLVM_SOURCE_DIR}/${component}")
  set(include_dirs "${LLVM_SOURCE_DIR}/${folder}" "${component}")
  set(names "")
  if(EXISTS "${component}/CMakeLists.txt")
    file(STRINGS "${component}/CMakeLists.txt" generates_headers REGEX "tablegen\\(")
  endif()
  if(generates_headers)
    _ferry_missing_headers(names "${file}" "${include_dirs}")
  endif()
  foreach(name IN LISTS names)
    _ferry_add_header_rule("${component}" ${name})
  endforeach()
  list(TRANSFORM names PREPEND "${LLVM_GENERATED_DIR}/")
  set(include_dirs "${include_dirs}" PARENT_SCOPE)
  set(generated_headers "${names}" PARENT_SCOPE)
endfunction()
