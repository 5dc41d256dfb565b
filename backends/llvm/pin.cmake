# LLVM's sources, which also hold compiler-rt, libunwind and libc++.

set(FERRY_LLVM_VERSION 22.1.8)
string(REGEX MATCH "^[0-9]+" FERRY_LLVM_MAJOR ${FERRY_LLVM_VERSION})

# Files compiled from these sources share classes with the archives of these packages, and Debian's
# own patches may change a class from one revision to the next.
set(llvm_packages llvm-${FERRY_LLVM_MAJOR}-dev libclang-${FERRY_LLVM_MAJOR}-dev
  liblld-${FERRY_LLVM_MAJOR}-dev)
execute_process(COMMAND dpkg-query --show "--showformat=\${source:Version}" llvm-${FERRY_LLVM_MAJOR}-dev
                OUTPUT_VARIABLE installed_version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ".*-" "" installed_revision "${installed_version}")

set(FERRY_LLVM_PACKAGE SUITE bookworm-security PACKAGE llvm-toolchain-22
  TARBALL llvm-toolchain-22_${FERRY_LLVM_VERSION}.orig.tar.xz REVISION ${installed_revision}
  SHA256 b49b9277aef97616320b2da259e1f8174c65b0ce2fbe2e8629644a97693402fe)
ferry_fetch_source(LLVM_SOURCE ${FERRY_LLVM_PACKAGE}
  FOLDERS clang/lib clang/tools/driver cmake compiler-rt libc/hdr libc/include libc/shared
          libc/src/__support libcxx/cmake libcxx/include libcxx/src libcxx/vendor libcxxabi
          libunwind lld/Common lld/ELF llvm/cmake llvm/include llvm/lib llvm/tools runtimes
          third-party/siphash)

execute_process(
  COMMAND "${CMAKE_CURRENT_LIST_DIR}/check-revision.sh" "${LLVM_SOURCE_DIR}/debian/changelog"
          ${llvm_packages}
  COMMAND_ERROR_IS_FATAL ANY)
# An upgrade of the packages brings the build back here.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS /var/lib/dpkg/info/liblld-${FERRY_LLVM_MAJOR}-dev.list)
