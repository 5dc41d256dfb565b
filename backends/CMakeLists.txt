# targets.inc: the rows of targets.json as C++ initializers.
set(rows "")
foreach(triple IN LISTS FERRY_ALL_TARGETS)
  ferry_field(aliases ${triple} aliases)
  string(REGEX REPLACE "[][ \n]" "" aliases "${aliases}")
  string(APPEND rows "{.triple = \"${triple}\", .aliases = {${aliases}}")
  foreach(key backend llvmTriple cpu fpu floatAbi abi libc loader qemu qemuCpu)
    ferry_field(value ${triple} ${key})
    string(APPEND rows ", .${key} = \"${value}\"")
  endforeach()
  string(APPEND rows "},\n")
endforeach()
file(CONFIGURE OUTPUT targets.inc CONTENT "${rows}")

include(binutils/llvm-tools.cmake)

# An object library, so that registration.cpp comes ahead of every archive of LLVM's.
add_library(ferry-registration OBJECT llvm/registration.cpp)
ferry_own_code(ferry-registration)
target_link_libraries(ferry-registration PRIVATE ferry::llvm-headers)

ferry_library(ferry-backends EXCEPT llvm/registration.cpp)
target_include_directories(ferry-backends PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(ferry-backends PUBLIC ferry::llvm)
target_sources(ferry-backends INTERFACE $<TARGET_OBJECTS:ferry-registration>)
foreach(name AArch64 AMDGPU ARM Mips)
  target_link_options(ferry-backends INTERFACE LINKER:--wrap=LLVMInitialize${name}Target)
endforeach()

set_source_files_properties(linker/arguments.cpp linker/linker.cpp PROPERTIES
  COMPILE_OPTIONS "-isystem${LLVM_SOURCE_DIR}/lld;-isystem${LLVM_GENERATED_DIR}"
  OBJECT_DEPENDS "${LLVM_GENERATED_DIR}/Options.inc")
