# The assemblers for ARM and AArch64 against GNU as, and what all assemblers share.

add_executable(generate-thumb generate-thumb.cpp)
ferry_own_code(generate-thumb)

ferry_test(directives.sh TARGETS armv7-linux-musleabihf ARGS arm-linux-gnueabihf generic.txt arm.txt)
ferry_test(directives.sh TARGETS aarch64-linux-musl ARGS aarch64-linux-gnu generic.txt aarch64.txt)

set(generator $<TARGET_FILE:generate-thumb>)
ferry_test(thumb.sh NAME thumb-few ARGS ${generator} 1 1 armv6s-m armv7-m)
ferry_test(thumb.sh NAME thumb-many CONFORMANCE
  ARGS ${generator} 2 12 armv4t armv5te armv6 armv6s-m armv7-a armv7-m armv8-m.base armv8-m.main)
