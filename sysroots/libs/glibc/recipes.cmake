# The glibc rows are Debian's packages for cross-compiling, rearranged.

ferry_targets_where(glibc_rows libc glibc)
if(NOT glibc_rows)
  return()
endif()

# The headers that rows share are taken from arm64's packages.
set(architectures arm64)
foreach(triple IN LISTS glibc_rows)
  ferry_field(architecture ${triple} debianArch)
  list(APPEND architectures ${architecture})
endforeach()
list(REMOVE_DUPLICATES architectures)

set(gcc ${FERRY_GCC_VERSION})
set(sources "")
foreach(package libc6 libc6-dev libgcc-s1 libgcc-${gcc}-dev libstdc++6 libstdc++-${gcc}-dev libatomic1)
  string(MAKE_C_IDENTIFIER ${package} name)
  set(version ${gcc}.2.0)
  if(package MATCHES "^libc6")
    set(version 2.36)
  endif()
  foreach(architecture IN LISTS architectures)
    ferry_fetch_binary(${name}_${architecture} SUITE bookworm
      PACKAGE ${package}-${architecture}-cross VERSION ${version})
  endforeach()
  list(APPEND sources ${package}=${name}_<debianArch>)
endforeach()

ferry_recipe(glibc-headers SOURCES libc=libc6_dev_arm64 libstdc++=libstdc___${gcc}_dev_arm64)
ferry_recipe(glibc TARGETS ${glibc_rows} NEEDS glibc-headers linux-headers
  SOURCES ${sources} linux=LINUX_<linuxHeaders>)
ferry_recipe(builtins TARGETS ${glibc_rows} NEEDS resource-dir glibc ${builtins_inputs})
