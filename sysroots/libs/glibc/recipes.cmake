if(NOT glibc_rows)
  return()
endif()

ferry_recipe(glibc/headers
  SOURCES libc=libc6_dev_arm64 libstdc++=libstdc___${FERRY_GCC_VERSION}_dev_arm64)
ferry_recipe(glibc/system TARGETS ${glibc_rows} NEEDS glibc/headers linux/headers
  SOURCES ${FERRY_GLIBC_SOURCES} linux=LINUX_<linuxHeaders>)
