# Rebuilds the files of LLVM that hot-sources.txt lists, and sets
#   hot_instrumented   objects that count what runs
#   hot_tuned          one object, optimized with the profile and across all the files
# Either goes ahead of the archives on a link line, as the patched files do.

set(hot_list "${CMAKE_CURRENT_LIST_DIR}/hot-sources.txt")
set(hot_profile "${CMAKE_CURRENT_LIST_DIR}/llvm.profdata.xz")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${hot_list}")

# With this, the profile knows a static function by its file's name and not by the whole path.
set(hot_flags -fno-pie -ffunction-sections -fdata-sections -w
  -mllvm -static-func-full-module-prefix=false)
# The host's compiler is a tenth quicker with its heap in huge pages.
set(hot_compiler env GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "${CMAKE_CXX_COMPILER}")

# Parses FILE once, for both the instrumented and the tuned object.
function(_ferry_hot_bitcode output file source)
  ferry_llvm_file_needs("${file}")
  list(TRANSFORM include_dirs PREPEND -I)
  cmake_path(GET output PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(OUTPUT "${output}"
    COMMAND ${hot_compiler} ${hot_flags} -O2 -std=c++17 -DNDEBUG -fno-exceptions
            ${include_dirs} -I "${LLVM_GENERATED_DIR}" -isystem "${LLVM_PREFIX}/include"
            "-ffile-prefix-map=${LLVM_SOURCE_DIR}/=" "-ffile-prefix-map=${LLVM_PATCHED_DIR}/="
            -Xclang -disable-llvm-passes -emit-llvm -c "${source}" -o "${output}"
    DEPENDS "${source}" ${generated_headers}
    COMMENT "Parsing ${file}" VERBATIM)
endfunction()

function(_ferry_hot_objects stem file)
  # -O1 and -O2 are the same up to where the counters go in, and -O1 is quicker from there.
  add_custom_command(OUTPUT "${stem}.instrumented.o"
    COMMAND ${hot_compiler} ${hot_flags} -O1 -fprofile-generate -c "${stem}.bc"
            -o "${stem}.instrumented.o"
    DEPENDS "${stem}.bc" COMMENT "Instrumenting ${file}" VERBATIM)
  add_custom_command(OUTPUT "${stem}.thin.o"
    COMMAND ${hot_compiler} ${hot_flags} -O2 "-fprofile-use=${tuning_dir}/llvm.profdata" -flto=thin
            -c "${stem}.bc" -o "${stem}.thin.o"
    DEPENDS "${stem}.bc" "${tuning_dir}/llvm.profdata" COMMENT "Optimizing ${file}" VERBATIM)
endfunction()

set(hot_stems "")
set(stale_files "")
file(STRINGS "${hot_list}" hot_lines REGEX "^[^#]")
foreach(line IN LISTS hot_lines)
  string(REGEX MATCH "^([0-9a-f]+) +(.+)$" line "${line}")
  set(trained_hash ${CMAKE_MATCH_1})
  set(file ${CMAKE_MATCH_2})
  set(source "${LLVM_SOURCE_DIR}/${file}")
  if(file IN_LIST LLVM_PATCHED_FILES)
    set(source "${LLVM_PATCHED_DIR}/${file}")
  endif()
  set(hash "")
  if(EXISTS "${source}")
    file(SHA1 "${source}" hash)
    _ferry_hot_bitcode("${tuning_dir}/${file}.bc" "${file}" "${source}")
    _ferry_hot_objects("${tuning_dir}/${file}" "${file}")
    list(APPEND hot_stems "${tuning_dir}/${file}")
  endif()
  if(NOT hash STREQUAL trained_hash)
    list(APPEND stale_files "${file}")
  endif()
endforeach()
if(stale_files)
  list(JOIN stale_files "\n " stale_files)
  message(WARNING "The profile is stale, which costs speed. `./build.sh retune` renews it. "
                  "These files have changed since it was made:\n ${stale_files}")
endif()

add_custom_command(OUTPUT "${tuning_dir}/llvm.profdata"
  COMMAND xz --decompress --stdout "${hot_profile}" > "${tuning_dir}/llvm.profdata"
  DEPENDS "${hot_profile}" VERBATIM)

list(TRANSFORM hot_stems APPEND .instrumented.o OUTPUT_VARIABLE hot_instrumented)
list(TRANSFORM hot_stems APPEND .thin.o OUTPUT_VARIABLE hot_thin)
# A partial link, so that a change to ferry's own code does not run ThinLTO again.
set(hot_tuned "${tuning_dir}/hot.o")
add_custom_command(OUTPUT "${hot_tuned}"
  COMMAND env GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "${LLVM_PREFIX}/bin/ld.lld" --relocatable
          --unique --thinlto-jobs=all "--thinlto-cache-dir=${tuning_dir}/thinlto"
          -mllvm -relocation-model=static ${hot_thin} -o "${hot_tuned}"
  DEPENDS ${hot_thin} COMMENT "Optimizing across LLVM's hot files" VERBATIM)
