# Builds `llvm-patched`: LLVM's files that patches/SCOPE/*.patch change. Its objects define every
# symbol of the originals, so the linker never takes those from Debian's archives.
# FERRY_PATCHES_<SCOPE> lists each scope's patches, which key the sysroots that they can affect.

file(GLOB patches CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/patches/*/*.patch")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
set(scratch_dir "${LLVM_PATCHED_DIR}/scratch")

# Sets OUT to the files that PATCH changes.
function(_ferry_files_of_patch out patch)
  file(STRINGS "${patch}" files REGEX "^\\+\\+\\+ b/")
  list(TRANSFORM files REPLACE "^\\+\\+\\+ b/([^\t ]+).*" "\\1")
  foreach(file IN LISTS files)
    if(NOT file MATCHES "\\.cpp$")
      message(FATAL_ERROR "${patch} changes ${file}, which prebuilt objects may share")
    endif()
  endforeach()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

set(LLVM_PATCHED_FILES "")
file(REMOVE_RECURSE "${scratch_dir}")
foreach(patch IN LISTS patches)
  cmake_path(GET patch PARENT_PATH scope)
  cmake_path(GET scope FILENAME scope)
  list(APPEND FERRY_PATCHES_${scope} "${patch}")
  _ferry_files_of_patch(files "${patch}")
  foreach(file IN LISTS files)
    if(NOT file IN_LIST LLVM_PATCHED_FILES)
      cmake_path(GET file PARENT_PATH folder)
      file(COPY "${LLVM_SOURCE_DIR}/${file}" DESTINATION "${scratch_dir}/${folder}")
      list(APPEND LLVM_PATCHED_FILES "${file}")
    endif()
  endforeach()
  execute_process(COMMAND patch -p1 --silent --fuzz=0 --no-backup-if-mismatch --input "${patch}"
                  WORKING_DIRECTORY "${scratch_dir}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()

add_library(llvm-patched STATIC)
ferry_upstream_code(llvm-patched)
target_include_directories(llvm-patched PRIVATE "${LLVM_GENERATED_DIR}")
foreach(file IN LISTS LLVM_PATCHED_FILES)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${LLVM_PATCHED_DIR}/${folder}")
  # An unchanged result keeps its time stamp, and so is not compiled again.
  file(COPY_FILE "${scratch_dir}/${file}" "${LLVM_PATCHED_DIR}/${file}" ONLY_IF_DIFFERENT)
  ferry_llvm_file_needs("${file}")
  target_sources(llvm-patched PRIVATE "${LLVM_PATCHED_DIR}/${file}")
  set_source_files_properties("${LLVM_PATCHED_DIR}/${file}" PROPERTIES
    INCLUDE_DIRECTORIES "${include_dirs}" OBJECT_DEPENDS "${generated_headers}")
  ferry_use_precompiled_header("${LLVM_PATCHED_DIR}/${file}" "${file}")
endforeach()

# ferry_check_link_map(EXECUTABLE): fails its build if a patched file lost to Debian's. The map stays
# in the target's build folder, as EXECUTABLE.map.
function(ferry_check_link_map executable)
  set(map "${CMAKE_CURRENT_BINARY_DIR}/${executable}.map")
  target_link_options(${executable} PRIVATE "LINKER:-Map=${map}")
  add_custom_command(TARGET ${executable} POST_BUILD
    COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check-link-map.sh" "${LLVM_PREFIX}/bin/llvm-nm"
            $<TARGET_FILE:llvm-patched> "${map}"
    VERBATIM)
endfunction()
