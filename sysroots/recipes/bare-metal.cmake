# The rows without an operating system.

ferry_targets_where(rows libc picolibc)
set(steps recipes/bare-metal-steps.sh)
set(headers resource-dir picolibc-include-dir)

ferry_recipe(picolibc-headers SOURCES picolibc=PICOLIBC FILES bare-metal/picolibc.h)
ferry_recipe(picolibc-include-dir TARGETS ${rows} NEEDS picolibc-headers
  SOURCES picolibc=PICOLIBC FIELDS backend FILES patches/picolibc-quad-environment.patch)
ferry_recipe(picolibc TARGETS ${rows} USES compiler NEEDS ${headers}
  SOURCES picolibc=PICOLIBC FIELDS backend FILES ${steps} patches/picolibc-*.patch)
ferry_recipe(firmware-libraries TARGETS ${rows} USES compiler NEEDS ${headers} picolibc
  FIELDS backend cpu llvmTriple
  FILES ${steps} bare-metal/*.c bare-metal/libc/* bare-metal/qemu/* bare-metal/semihost/*)
ferry_recipe(bare-metal-builtins TARGETS ${rows} USES compiler NEEDS ${headers}
  SOURCES llvm=LLVM_SOURCE FIELDS backend llvmTriple
  FILES ${steps} recipes/builtins.sh bare-metal/atomics.c patches/compiler-rt-*.patch)

ferry_recipe(bare-metal-cxx-headers NEEDS libcxx-headers)
ferry_recipe(bare-metal-cxx TARGETS ${rows} USES compiler NEEDS ${headers} bare-metal-cxx-headers
  SOURCES llvm=LLVM_SOURCE FIELDS backend FILES ${steps} bare-metal/cxx-*.cpp)
