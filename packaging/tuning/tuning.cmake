# Makes build/tuned, a copy of the stage with a quicker executable that writes the same output:
#   1. hot-objects.cmake rebuilds LLVM's hottest files with the stored profile and ThinLTO
#   2. lay-out.sh has BOLT order the linked code by what runs, unless FERRY_TUNING is no-bolt
# The targets `list-hot-sources` and then `record-profile` renew the stored data.

set(tuning_dir "${PROJECT_BINARY_DIR}/tuning")
set(tuning_scripts "${CMAKE_CURRENT_LIST_DIR}")
set(FERRY_TUNED_TREE "${PROJECT_BINARY_DIR}/tuned")

include("${tuning_scripts}/memory.cmake")
if(FERRY_TUNING STREQUAL full)
  ferry_require_memory(BOLT 19000 FERRY_TUNING=no-bolt)
elseif(NOT FERRY_TUNING STREQUAL no-bolt)
  message(FATAL_ERROR "FERRY_TUNING is `${FERRY_TUNING}`, and must be full, no-bolt or none")
endif()
ferry_require_memory("Rebuilding LLVM's hot files" 4000 FERRY_TUNING=none)
if(NOT FERRY_TARGETS STREQUAL all)
  message(FATAL_ERROR "Tuning trains on every back end, so FERRY_TARGETS must be `all`")
endif()

include("${tuning_scripts}/sources.cmake")
include("${tuning_scripts}/hot-objects.cmake")

list(JOIN FERRY_MAIN_TARGETS " " triples)
set(in_training_environment env "TRIPLES=${triples}" "STAGE=${FERRY_STAGE}"
  "TRAINING_DIR=${tuning_dir}/training")
foreach(variable BZIP2_DIR LLVM_PATCHED_DIR LLVM_PREFIX LLVM_SOURCE_DIR MIMALLOC_DIR MUJS_DIR)
  list(APPEND in_training_environment "${variable}=${${variable}}")
endforeach()

# _ferry_link(NAME OPTIONS OBJECT...): links ferry as build/tuning/NAME, with OBJECTs ahead of the rest.
function(_ferry_link name options)
  add_executable(${name} EXCLUDE_FROM_ALL ${ARGN})
  target_link_options(${name} PRIVATE ${options})
  target_link_libraries(${name} PRIVATE ferry-main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${tuning_dir}")
  ferry_check_link_map(${name})
endfunction()

_ferry_link(ferry-mapped -static)
add_custom_target(list-hot-sources
  COMMAND ${in_training_environment} "${tuning_scripts}/list-hot-sources.sh"
          $<TARGET_FILE:ferry-mapped> "${PROJECT_BINARY_DIR}/ferry-mapped.map" "${hot_list}"
  DEPENDS all-sysroots USES_TERMINAL VERBATIM)

_ferry_link(ferry-counting "-static;-fprofile-generate;LINKER:--wrap=_exit"
  "${tuning_scripts}/write-counts.c" ${hot_instrumented})
ferry_own_code(ferry-counting)
add_custom_target(record-profile
  COMMAND ${in_training_environment} "${tuning_scripts}/record-profile.sh"
          $<TARGET_FILE:ferry-counting> "${hot_profile}"
  DEPENDS all-sysroots USES_TERMINAL VERBATIM)

# BOLT adds a copy of the code that it moves, so the release has little room to spare.
set(lean_inputs "${tuning_dir}/lean/inputs.txt")
add_custom_command(OUTPUT "${lean_inputs}"
  COMMAND ${in_training_environment} "${tuning_scripts}/drop-unwind-tables.sh" "${tuning_dir}/lean"
          "${hot_tuned}" ${llvm_archives}
  DEPENDS "${hot_tuned}" ${llvm_archives} "${tuning_scripts}/drop-unwind-tables.sh" VERBATIM)

# _ferry_link_tuned(NAME OPTIONS OBJECT...): as _ferry_link, from the tuned and lean inputs.
function(_ferry_link_tuned name options)
  # BOLT needs the relocations to move code.
  list(APPEND options "LINKER:-O2,--icf=all,--emit-relocs,--remap-inputs-file=${lean_inputs}")
  # LINK_DEPENDS alone makes no rule for a file, and a source alone causes no new link.
  _ferry_link(${name} "${options}" "${hot_tuned}" "${lean_inputs}" ${ARGN})
  set_target_properties(${name} PROPERTIES LINK_DEPENDS "${lean_inputs}")
endfunction()

_ferry_link_tuned(ferry-optimized -static)
set(tuned_executable $<TARGET_FILE:ferry-optimized>)
if(FERRY_TUNING STREQUAL full)
  # BOLT cannot instrument a static executable, so it counts in one that shares the C library.
  _ferry_link_tuned(ferry-twin "-static-libstdc++;-static-libgcc;LINKER:--wrap=_exit"
    "${tuning_scripts}/write-bolt-counts.c")
  ferry_own_code(ferry-twin)
  set(tuned_executable "${tuning_dir}/ferry-laid-out")
  add_custom_command(OUTPUT "${tuned_executable}"
    COMMAND ${in_training_environment} "${tuning_scripts}/lay-out.sh"
            $<TARGET_FILE:ferry-optimized> $<TARGET_FILE:ferry-twin> "${tuned_executable}"
    DEPENDS ferry-optimized ferry-twin "${tuning_scripts}/lay-out.sh" "${tuning_scripts}/train.sh"
    COMMENT "Laying ferry out with BOLT" USES_TERMINAL VERBATIM)
endif()

# Hard links, which make this quick enough to do on every build.
add_custom_target(tuned ALL
  COMMAND rm -rf "${FERRY_TUNED_TREE}"
  COMMAND cp --archive --link "${FERRY_STAGE}" "${FERRY_TUNED_TREE}"
  COMMAND ln --force "${tuned_executable}" "${FERRY_TUNED_TREE}/bin/ferry"
  DEPENDS "${tuned_executable}" VERBATIM)
add_dependencies(tuned ferry all-sysroots)
