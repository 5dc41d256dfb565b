# ferry_recipe(NAME [TARGETS triple...] [USES compiler|linker] [NEEDS recipe...]
#              [SOURCES link=NAME...] [FILES file...] [FIELDS key...])
#
# Runs NAME.sh through the cache and copies what it made into the stage: once for each of TARGETS,
# or just once without that keyword. steps.sh describes what a recipe looks like.
#   USES     what of ferry shapes the result; a recipe that only copies files uses neither
#   NEEDS    recipes declared earlier, for the same row or for none
#   SOURCES  fetched packages: NAME_DIR appears as `link` in the recipe's working folder
#   FILES    globs for files of ours, relative to sysroots/, which appears as `own`
#   FIELDS   fields of the row, each set as the variable ROW_<key>
# Each of these is part of the cache key. In SOURCES and FILES, <key> stands for a field of the row.
#
# The target `sysroot-TRIPLE` builds one row, and `all-sysroots` every built row. The global
# properties FERRY_RECIPE_SOURCES and FERRY_RECIPE_STAMPS tell packaging/ what is in the tree.

# ferry already spreads each recipe over all cores.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS recipes=2)

add_custom_target(all-sysroots ALL)
foreach(triple IN LISTS FERRY_BUILT_TARGETS)
  add_custom_target(sysroot-${triple})
  add_dependencies(all-sysroots sysroot-${triple})
endforeach()

# Sets OUT to the file that names the cache entry last installed for recipe NAME of row TRIPLE.
function(_ferry_recipe_stamp out name triple)
  get_property(shared GLOBAL PROPERTY FERRY_SHARED_RECIPES)
  if(name IN_LIST shared)
    set(triple shared)
  endif()
  set(${out} "${CMAKE_CURRENT_BINARY_DIR}/${triple}/${name}.entry" PARENT_SCOPE)
endfunction()

# Sets OUT to TEXT with its <key>, if any, replaced by that field of the row.
function(_ferry_fill_in_field out text triple)
  if(text MATCHES "<(.+)>")
    ferry_field(value ${triple} ${CMAKE_MATCH_1})
    string(REGEX REPLACE "<.+>" "${value}" text "${text}")
  endif()
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(_ferry_own_files out triple)
  set(files "")
  foreach(pattern IN LISTS ARGN)
    _ferry_fill_in_field(pattern ${pattern} ${triple})
    file(GLOB found CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/sysroots/${pattern}")
    list(APPEND files ${found})
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

function(_ferry_source_options out triple)
  set(options "")
  foreach(source IN LISTS ARGN)
    _ferry_fill_in_field(source ${source} ${triple})
    string(REGEX MATCH "^(.+)=(.+)$" source "${source}")
    list(APPEND options --source ${CMAKE_MATCH_1} "${${CMAKE_MATCH_2}_DIR}" ${${CMAKE_MATCH_2}_KEY})
    set_property(GLOBAL APPEND PROPERTY FERRY_RECIPE_SOURCES ${CMAKE_MATCH_2})
  endforeach()
  set(${out} "${options}" PARENT_SCOPE)
endfunction()

# Adds the rule for one row, or for none if TRIPLE is `shared`. Reads ferry_recipe's arguments.
function(_ferry_add_recipe_rule name triple)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  _ferry_own_files(files ${triple} ${arg_FILES})
  list(APPEND files "${here}/${name}.sh" "${here}/steps.sh")
  set(depends "${here}/run-recipe.sh")
  _ferry_source_options(options ${triple} ${arg_SOURCES})

  if(arg_USES)
    ferry_field(backend ${triple} backend)
    list(APPEND options --ferry "${FERRY}" ${FERRY_LLVM_VERSION})
    list(APPEND depends ferry)
  endif()
  if(compiler IN_LIST arg_USES)
    list(APPEND files ${FERRY_PATCHES_common} ${FERRY_PATCHES_${backend}})
  endif()
  if(linker IN_LIST arg_USES)
    list(APPEND files ${FERRY_PATCHES_linker})
  endif()
  foreach(file IN LISTS files)
    list(APPEND options --file "${file}")
  endforeach()
  foreach(key IN LISTS arg_FIELDS)
    ferry_field(value ${triple} ${key})
    list(APPEND options --set "ROW_${key}=${value}")
  endforeach()
  foreach(need IN LISTS arg_NEEDS)
    _ferry_recipe_stamp(stamp ${need} ${triple})
    list(APPEND options --needs "${stamp}")
    list(APPEND depends "${stamp}")
  endforeach()

  _ferry_recipe_stamp(stamp ${name} ${triple})
  set_property(GLOBAL APPEND PROPERTY FERRY_RECIPE_STAMPS "${stamp}")
  add_custom_command(OUTPUT "${stamp}"
    COMMAND "${here}/run-recipe.sh" ${name} ${triple} "${FERRY_CACHE}/sysroots"
            "${FERRY_STAGE}/lib/ferry" "${stamp}" ${options}
    DEPENDS ${depends} ${files}
    COMMENT "Building ${name} (${triple})" JOB_POOL recipes VERBATIM)
endfunction()

function(ferry_recipe name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TARGETS;USES;NEEDS;SOURCES;FILES;FIELDS")
  if(NOT arg_TARGETS AND NOT TARGETS IN_LIST arg_KEYWORDS_MISSING_VALUES)
    set_property(GLOBAL APPEND PROPERTY FERRY_SHARED_RECIPES ${name})
    _ferry_add_recipe_rule(${name} shared)
    # Installing takes every recipe's files, whether or not a built row needs them.
    _ferry_recipe_stamp(stamp ${name} shared)
    target_sources(all-sysroots PRIVATE "${stamp}")
  endif()
  foreach(triple IN LISTS arg_TARGETS)
    _ferry_add_recipe_rule(${name} ${triple})
    _ferry_recipe_stamp(stamp ${name} ${triple})
    target_sources(sysroot-${triple} PRIVATE "${stamp}")
  endforeach()
endfunction()

# Takes out of the stage what an earlier configuration's recipes put there and this one's would not.
function(ferry_uninstall_dropped_recipes)
  get_property(stamps GLOBAL PROPERTY FERRY_RECIPE_STAMPS)
  file(GLOB dropped "${CMAKE_CURRENT_BINARY_DIR}/*/*.entry")
  list(REMOVE_ITEM dropped "" ${stamps})
  if(dropped)
    execute_process(
      COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/uninstall.sh" "${FERRY_STAGE}/lib/ferry" ${dropped}
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
endfunction()
