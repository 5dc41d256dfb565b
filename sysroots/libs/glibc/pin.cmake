# Debian's packages for cross-compiling: glibc, and the runtimes of the GCC that goes with it.
# FERRY_GLIBC_SOURCES names a row's packages for a recipe.

set(FERRY_GLIBC_VERSION 2.36)
set(FERRY_GCC_VERSION 12)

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
set(FERRY_GLIBC_SOURCES "")
foreach(package libc6 libc6-dev libgcc-s1 libgcc-${gcc}-dev libstdc++6 libstdc++-${gcc}-dev libatomic1)
  string(MAKE_C_IDENTIFIER ${package} name)
  set(version ${gcc}.2.0)
  if(package MATCHES "^libc6")
    set(version ${FERRY_GLIBC_VERSION})
  endif()
  foreach(architecture IN LISTS architectures)
    ferry_fetch_binary(${name}_${architecture} SUITE bookworm
      PACKAGE ${package}-${architecture}-cross VERSION ${version})
  endforeach()
  list(APPEND FERRY_GLIBC_SOURCES ${package}=${name}_<debianArch>)
endforeach()
