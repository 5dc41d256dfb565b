# The installed tree, and the archive and .deb that hold it. make-dist.sh runs CPack.

include(notices.cmake)
include(install.cmake)

install(DIRECTORY "${FERRY_STAGE}/lib/ferry/bin" DESTINATION lib/ferry)
install(DIRECTORY "${FERRY_STAGE}/share" DESTINATION .)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${CMAKE_CURRENT_BINARY_DIR}/ferry.spdx"
              ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE ../README.md
        DESTINATION share/doc/ferry)
install(DIRECTORY ../docs DESTINATION share/doc/ferry FILES_MATCHING PATTERN *.md PATTERN *.svg)
# Without whatever following an example's README has left in its folder.
install(DIRECTORY ../examples DESTINATION share/doc/ferry FILES_MATCHING
        REGEX "(\\.(c|h|hip|ld|md)|/Makefile|/CMakeLists\\.txt)$"
        PATTERN build EXCLUDE PATTERN tools EXCLUDE)

set(CPACK_GENERATOR External DEB)
set(CPACK_PACKAGE_FILE_NAME ferry-${PROJECT_VERSION}-x86_64-linux)
set(CPACK_THREADS 0)

# CPack's own TZST has no setting for the level, and would store equal files twice.
set(CPACK_EXTERNAL_ENABLE_STAGING ON)
set(CPACK_EXTERNAL_PACKAGE_SCRIPT "${CMAKE_CURRENT_SOURCE_DIR}/archive.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The ferry project" CACHE STRING "The .deb's Maintainer field")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qemu-user, qemu-system-arm, qemu-system-mips")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "C and C++ cross-compiler for MIPS, ARM, AArch64 and AMD GPUs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "One static executable with Clang, LLD and the binary tools, and the libraries
of each target. With QEMU, it also runs what it builds.")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
