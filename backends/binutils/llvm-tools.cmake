# LLVM's binary tools, which exist only as sources.

set(tools_dir "${LLVM_SOURCE_DIR}/llvm/tools")
set(tools_include "${CMAKE_CURRENT_BINARY_DIR}/tools")
# The symbolizer includes this private header of LLVM's build, and uses nothing from it.
file(CONFIGURE OUTPUT "${tools_include}/llvm/Config/config.h" CONTENT "")

add_library(llvm-tools STATIC)
ferry_upstream_code(llvm-tools)
target_include_directories(llvm-tools PRIVATE "${tools_include}")
# Their heavy work is done in LLVM's libraries, and optimizing them would triple their build time.
target_compile_options(llvm-tools PRIVATE -O0)
# They come last on the link line, even after the C++ library, so that the compiler never gets
# their unoptimized copy of an inline function.
target_link_libraries(llvm INTERFACE -l:libstdc++.a llvm-tools)
# Their static initializers run when a tool starts (see tools.cpp), and not with every compilation.
add_custom_command(TARGET llvm-tools POST_BUILD
  COMMAND "${LLVM_PREFIX}/bin/llvm-objcopy" --rename-section .init_array=ferry_tool_initializers
          $<TARGET_FILE:llvm-tools>
  VERBATIM)

# _ferry_add_tool(FOLDER FILE...): each FILE is a source or a table of options.
function(_ferry_add_tool folder)
  set(tables ${ARGN})
  set(sources ${ARGN})
  list(FILTER tables INCLUDE REGEX "\\.td$")
  list(FILTER sources EXCLUDE REGEX "\\.td$")
  set(headers "")
  file(MAKE_DIRECTORY "${tools_include}/${folder}")
  foreach(table IN LISTS tables)
    string(REPLACE .td .inc header ${table})
    set(header "${tools_include}/${folder}/${header}")
    ferry_tablegen("${header}" "${tools_dir}/${folder}/${table}" -gen-opt-parser-defs)
    list(APPEND headers "${header}")
  endforeach()
  list(TRANSFORM sources PREPEND "${tools_dir}/${folder}/")
  target_sources(llvm-tools PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES
    INCLUDE_DIRECTORIES "${tools_include}/${folder}" OBJECT_DEPENDS "${headers}")
endfunction()

# omitted.cpp stands in for the files that read formats other than ELF.
_ferry_add_tool(llvm-ar llvm-ar.cpp)
_ferry_add_tool(llvm-cxxfilt llvm-cxxfilt.cpp Opts.td)
_ferry_add_tool(llvm-nm llvm-nm.cpp Opts.td)
_ferry_add_tool(llvm-objcopy llvm-objcopy.cpp ObjcopyOptions.cpp
  BitcodeStripOpts.td InstallNameToolOpts.td ObjcopyOpts.td StripOpts.td)
_ferry_add_tool(llvm-objdump llvm-objdump.cpp ELFDump.cpp OffloadDump.cpp SourcePrinter.cpp
  ObjdumpOpts.td OtoolOpts.td)
_ferry_add_tool(llvm-readobj llvm-readobj.cpp ELFDumper.cpp ObjDumper.cpp Opts.td)
_ferry_add_tool(llvm-size llvm-size.cpp Opts.td)
_ferry_add_tool(llvm-symbolizer llvm-symbolizer.cpp Opts.td)

set_source_files_properties(binutils/objcopy.cpp binutils/omitted.cpp PROPERTIES
  COMPILE_OPTIONS "-isystem;${tools_dir}")
set_source_files_properties(binutils/image.cpp PROPERTIES
  COMPILE_OPTIONS "-isystem;${LLVM_SOURCE_DIR}/llvm/lib/ObjCopy")
set(tables llvm-objcopy/ObjcopyOpts.inc llvm-objdump/ObjdumpOpts.inc llvm-readobj/Opts.inc)
list(TRANSFORM tables PREPEND "${tools_include}/")
set_source_files_properties(binutils/options.cpp PROPERTIES
  COMPILE_OPTIONS "-isystem;${tools_include}" OBJECT_DEPENDS "${tables}")
