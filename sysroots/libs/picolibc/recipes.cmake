ferry_recipe(picolibc/headers SOURCES picolibc=PICOLIBC FILES additions/picolibc.h)
ferry_recipe(picolibc/include-dir TARGETS ${picolibc_rows} NEEDS picolibc/headers
  SOURCES picolibc=PICOLIBC FIELDS backend PATCHES patches)

set(common TARGETS ${picolibc_rows} USES compiler STEPS bare-metal-steps.sh
  NEEDS clang/resource-dir picolibc/include-dir)
ferry_recipe(picolibc/objects ${common} SOURCES picolibc=PICOLIBC FIELDS backend PATCHES patches)
ferry_recipe(picolibc/libraries ${common} picolibc/objects FIELDS backend cpu llvmTriple
  FILES additions/*.c additions/libc/* additions/qemu/* additions/semihost/*)
