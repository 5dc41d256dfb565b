# ferry_recipe(LIBRARY/NAME [TARGETS triple...] [USES compiler|linker] [NEEDS recipe...]
#              [SOURCES link=NAME...] [PATCHES folder] [FILES file...] [STEPS file] [FIELDS key...])
#
# Runs libs/LIBRARY/NAME.sh through the cache and copies what it made into the stage: once for each
# of TARGETS, or just once without that keyword. steps.sh describes what a recipe looks like.
#   USES     what of ferry shapes the result; a recipe that only copies files uses neither
#   NEEDS    recipes for the same row, or for none; the latter must be declared earlier
#   SOURCES  fetched packages: NAME_DIR appears as `link` in the recipe's working folder
#   PATCHES  a folder of the library's; its subfolder for the row's back end counts too
#   FILES    globs for other files in the library's folder, which appears as `own`
#   STEPS    a file beside steps.sh that is read after it
#   FIELDS   fields of the row, each set as the variable ROW_<key>
# Each of these is part of the cache key. In SOURCES, <key> stands for a field of the row.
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
  string(REPLACE / - name ${name})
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

function(_ferry_files_in out folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  set(files "")
  foreach(pattern IN LISTS patterns)
    file(GLOB found CONFIGURE_DEPENDS "${pattern}")
    list(APPEND files ${found})
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

# Sets OUT to the patches to LLVM that can change what the recipe makes.
function(_ferry_llvm_patches out backend)
  set(patches "")
  if(compiler IN_LIST arg_USES)
    list(APPEND patches ${FERRY_PATCHES_common} ${FERRY_PATCHES_${backend}})
  endif()
  if(linker IN_LIST arg_USES)
    list(APPEND patches ${FERRY_PATCHES_linker})
  endif()
  set(${out} "${patches}" PARENT_SCOPE)
endfunction()

# Adds OPTION FILE to `options` for each file, and the files to `depends`.
macro(_ferry_pass_files option)
  foreach(file IN ITEMS ${ARGN})
    list(APPEND options ${option} "${file}")
    list(APPEND depends "${file}")
  endforeach()
endmacro()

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
  cmake_path(SET script NORMALIZE "${here}/../libs/${name}.sh")
  cmake_path(GET script PARENT_PATH library)
  set(depends "${here}/run-recipe.sh" "${script}")
  _ferry_source_options(options ${triple} ${arg_SOURCES})
  _ferry_files_in(steps "${here}" steps.sh ${arg_STEPS})
  _ferry_pass_files(--steps ${steps})
  _ferry_files_in(files "${library}" ${arg_FILES})
  _ferry_pass_files(--file ${files})

  set(backend "")
  if(NOT triple STREQUAL shared AND (arg_PATCHES OR arg_USES))
    ferry_field(backend ${triple} backend)
  endif()
  if(arg_PATCHES)
    set(folders . ${backend})
    list(TRANSFORM folders APPEND /*.patch)
    _ferry_files_in(patches "${library}/${arg_PATCHES}" ${folders})
    _ferry_pass_files(--patch ${patches})
  endif()
  if(arg_USES)
    list(APPEND options --ferry "${FERRY}" ${FERRY_LLVM_VERSION})
    list(APPEND depends ferry)
    _ferry_llvm_patches(patches ${backend})
    _ferry_pass_files(--llvm-patch ${patches})
  endif()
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
    COMMAND "${here}/run-recipe.sh" "${script}" ${triple} "${FERRY_CACHE}/sysroots"
            "${FERRY_STAGE}/lib/ferry" "${stamp}" ${options}
    DEPENDS ${depends}
    COMMENT "Building ${name} (${triple})" JOB_POOL recipes VERBATIM)
endfunction()

function(ferry_recipe name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "TARGETS;USES;NEEDS;SOURCES;PATCHES;FILES;STEPS;FIELDS")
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
