# Builds `llvm-patched`: LLVM's files that patches/SCOPE/*.patch change. Its objects define every
# symbol of the originals, so the linker never takes those from Debian's archives.
# FERRY_PATCHES_<SCOPE> lists each scope's patches, which key the sysroots that they can affect.

file(GLOB patches CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/patches/*/*.patch")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
set(patched_dir "${PROJECT_BINARY_DIR}/llvm-patched")
set(scratch_dir "${patched_dir}/scratch")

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

function(_ferry_tablegen output definition)
  get_filename_component(definition_dir "${definition}" DIRECTORY)
  string(SHA1 key "${definition} ${ARGN}")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/cached-tablegen.sh"
            "${FERRY_CACHE}/tablegen/${key}" "${output}"
            "${LLVM_TBLGEN}" ${ARGN} -I "${definition_dir}" -I "${LLVM_SOURCE_DIR}/llvm/include"
            "${definition}"
    VERBATIM)
endfunction()

# The llvm-tblgen action behind each generated header that a back end's files may include.
set(tablegen_AsmMatcher -gen-asm-matcher)
set(tablegen_AsmWriter -gen-asm-writer)
set(tablegen_CallingConv -gen-callingconv)
set(tablegen_DAGISel -gen-dag-isel)
set(tablegen_InstrInfo -gen-instr-info)
set(tablegen_MCCodeEmitter -gen-emitter)
set(tablegen_MCPseudoLowering -gen-pseudo-lowering)
set(tablegen_RegisterBank -gen-register-bank)
set(tablegen_RegisterInfo -gen-register-info)
set(tablegen_SDNodeInfo -gen-sd-node-info)
set(tablegen_SearchableTables -gen-searchable-tables)
set(tablegen_SubtargetInfo -gen-subtarget)
set(tablegen_SystemOperands -gen-searchable-tables)
set(tablegen_SystemRegister -gen-searchable-tables)

# Sets OUT to the generated headers that FILE includes, directly or not, and adds rules for them.
function(_ferry_generated_headers out file include_dirs)
  list(TRANSFORM include_dirs PREPEND -I)
  execute_process(
    COMMAND "${CMAKE_CXX_COMPILER}" -MM -MG ${include_dirs} -isystem "${LLVM_PREFIX}/include"
            "${LLVM_SOURCE_DIR}/${file}"
    OUTPUT_VARIABLE includes COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL " [A-Za-z0-9]+\\.inc" names "${includes}")
  list(TRANSFORM names STRIP)
  list(TRANSFORM names PREPEND "${patched_dir}/include/" OUTPUT_VARIABLE headers)
  set(${out} "${headers}" PARENT_SCOPE)
endfunction()

function(_ferry_add_header_rule header)
  if(header MATCHES "/([A-Za-z0-9]+)Gen([A-Za-z]+)\\.inc$")
    set(definition "llvm/lib/Target/${CMAKE_MATCH_1}/${CMAKE_MATCH_1}.td")
    set(action ${tablegen_${CMAKE_MATCH_2}})
  elseif(header MATCHES "/Options\\.inc$")
    set(definition lld/ELF/Options.td)
    set(action -gen-opt-parser-defs)
  endif()
  if(NOT action)
    message(FATAL_ERROR "No llvm-tblgen action is known for ${header}")
  endif()
  _ferry_tablegen("${header}" "${LLVM_SOURCE_DIR}/${definition}" ${action})
endfunction()

set(patched_files "")
file(REMOVE_RECURSE "${scratch_dir}")
foreach(patch IN LISTS patches)
  cmake_path(GET patch PARENT_PATH scope)
  cmake_path(GET scope FILENAME scope)
  list(APPEND FERRY_PATCHES_${scope} "${patch}")
  _ferry_files_of_patch(files "${patch}")
  foreach(file IN LISTS files)
    if(NOT file IN_LIST patched_files)
      cmake_path(GET file PARENT_PATH folder)
      file(COPY "${LLVM_SOURCE_DIR}/${file}" DESTINATION "${scratch_dir}/${folder}")
      list(APPEND patched_files "${file}")
    endif()
  endforeach()
  execute_process(COMMAND patch -p1 --silent --fuzz=0 --no-backup-if-mismatch --input "${patch}"
                  WORKING_DIRECTORY "${scratch_dir}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()

add_library(llvm-patched STATIC)
ferry_upstream_code(llvm-patched)
target_include_directories(llvm-patched PRIVATE "${patched_dir}/include")
# Debian's headers lack this one.
file(CONFIGURE OUTPUT "${patched_dir}/include/lld/Common/Version.inc"
  CONTENT "#define LLD_VERSION_STRING \"${FERRY_LLVM_VERSION}\"\n")
# What the patched files read from this private header of LLVM's build, as it is on Linux.
file(CONFIGURE OUTPUT "${patched_dir}/include/llvm/Config/config.h" CONTENT [[
#include "llvm/Config/llvm-config.h"
#define HAVE_FUTIMENS 1
#define HAVE_PREAD 1
#define HAVE_STRUCT_STAT_ST_MTIM_TV_NSEC 1
#define HAVE_SYS_MMAN_H 1
#define HAVE_UNISTD_H 1
#define LLVM_WINDOWS_PREFER_FORWARD_SLASH 0
]])
set(generated_headers "")
foreach(file IN LISTS patched_files)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${patched_dir}/${folder}")
  # An unchanged result keeps its time stamp, and so is not compiled again.
  file(COPY_FILE "${scratch_dir}/${file}" "${patched_dir}/${file}" ONLY_IF_DIFFERENT)
  string(REGEX MATCH "^(llvm/lib/Target|[a-z]+/lib|lld)/[^/]+" component "${file}")
  set(include_dirs "${LLVM_SOURCE_DIR}/${folder}" "${LLVM_SOURCE_DIR}/${component}")
  _ferry_generated_headers(headers "${file}" "${include_dirs}")
  list(APPEND generated_headers ${headers})
  target_sources(llvm-patched PRIVATE "${patched_dir}/${file}")
  set_source_files_properties("${patched_dir}/${file}" PROPERTIES
    INCLUDE_DIRECTORIES "${include_dirs}" OBJECT_DEPENDS "${headers}")
endforeach()
list(REMOVE_DUPLICATES generated_headers)
foreach(header IN LISTS generated_headers)
  _ferry_add_header_rule("${header}")
endforeach()
