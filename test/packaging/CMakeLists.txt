# These pack the build as it is, quickly. `./build.sh package` runs check-release.sh on the real thing.

set(folders "${PROJECT_BINARY_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/dist")
ferry_test(pack.sh ARGS ${folders})
set_tests_properties(packaging/pack PROPERTIES FIXTURES_SETUP dist)
foreach(name archive chroot deb notices remove-target)
  ferry_test(${name}.sh ARGS ${folders})
  set_tests_properties(packaging/${name} PROPERTIES FIXTURES_REQUIRED dist)
endforeach()

ferry_test(reconfigure.sh ARGS "${LLVM_PREFIX}")
ferry_test(from-source.sh ARGS "${PROJECT_SOURCE_DIR}" ENV "FERRY_CACHE=${FERRY_CACHE}"
  "FERRY_TARBALLS=${FERRY_TARBALLS}" TIMEOUT 3600 CONFORMANCE)
