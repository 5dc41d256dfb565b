add_library(gpu-simulator STATIC
  address.cpp
  atomic-instructions.cpp
  code-object.cpp
  comparisons.cpp
  control-instructions.cpp
  dispatch.cpp
  division-operations.cpp
  float-operations.cpp
  instruction.cpp
  integer-operations.cpp
  kernel-arguments.cpp
  lane-shuffle.cpp
  lanewise.cpp
  loads-and-stores.cpp
  memory.cpp
  metadata.cpp
  operation.cpp
  packed-instructions.cpp
  program.cpp
  register-moves.cpp
  scalar-instructions.cpp
  vector-instructions.cpp
  wave.cpp)
ferry_own_code(gpu-simulator)

# The shared library links in no time, and is not the LLVM that ferry patches.
target_link_libraries(gpu-simulator PUBLIC ferry::llvm-headers "${LLVM_PREFIX}/lib/libLLVM.so")

# The tables only run once, and optimizing their hundreds of rows is most of the time to build.
set_source_files_properties(comparisons.cpp float-operations.cpp integer-operations.cpp
  PROPERTIES COMPILE_OPTIONS -O0)
