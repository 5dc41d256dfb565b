# The pinned sources of the compiler and of the target libraries.

set(FERRY_LLVM_VERSION 22.1.8)
set(FERRY_LLVM_PACKAGE SUITE bookworm-security PACKAGE llvm-toolchain-22
  TARBALL llvm-toolchain-22_${FERRY_LLVM_VERSION}.orig.tar.xz
  SHA256 b49b9277aef97616320b2da259e1f8174c65b0ce2fbe2e8629644a97693402fe)
ferry_fetch_source(LLVM_SOURCE ${FERRY_LLVM_PACKAGE}
  FOLDERS clang/lib clang/tools/driver cmake compiler-rt libc/hdr libc/include libc/shared
          libc/src/__support libcxx/cmake libcxx/include libcxx/src libcxx/vendor libcxxabi
          libunwind lld/Common lld/ELF llvm/cmake llvm/include llvm/lib llvm/tools runtimes
          third-party/siphash)

ferry_fetch_source(MIMALLOC SUITE trixie PACKAGE mimalloc
  TARBALL mimalloc_3.0.1+ds.orig.tar.xz
  SHA256 d00894960015ab2eecd0a8c738462796d6ef9ec2ec9c3f734eb85d1e57eb1ae3)

ferry_fetch_tarball(MUSL SUITE forky PACKAGE musl
  TARBALL musl_1.2.6.orig.tar.gz LICENSE_FILE COPYRIGHT
  SHA256 d585fd3b613c66151fc3249e8ed44f77020cb5e6c1e635a616d3f9f82460512a)

# Whose runtimes the glibc rows have. recipes/glibc.cmake fetches those.
set(FERRY_GCC_VERSION 12)

ferry_fetch_binary(LINUX_arm64 SUITE bookworm PACKAGE linux-libc-dev-arm64-cross VERSION 6.1.4
  SHA256 66457f015d16b7d372db6591cff38db0da928362ff2ea1fa75491e28f6904d81)
ferry_fetch_binary(LINUX_armhf SUITE bookworm PACKAGE linux-libc-dev-armhf-cross VERSION 6.1.4
  SHA256 f3c313d843558fea7e3ebe3768607c14c17d769f8954580a9d829c8de18827a1)
ferry_fetch_binary(LINUX_mipsel SUITE bookworm PACKAGE linux-libc-dev-mipsel-cross VERSION 6.1.8
  SHA256 915e546a5ac2e84220f0890ed5c2c3ce10f2e9ff78b2f4e0ca2a2293fdef6a00)

ferry_fetch_binary(ROCM_LIBRARIES SUITE trixie PACKAGE rocm-device-libs-17 VERSION 6.0+git20231212
  SHA256 fa10f0f5be5269c715492e4e3d3816f956a4d8b9098443d54052d351cfda9213)
ferry_fetch_source(ROCM_SOURCE SUITE trixie PACKAGE rocm-device-libs
  TARBALL rocm-device-libs_6.0+git20231212.5a852ed.orig.tar.xz
  SHA256 03840fc3a615a56908d07df3f0d5ae6c09d63e0834b85703a959c159338de18f)
set(FERRY_HIP_VERSION 5.7.1)
ferry_fetch_binary(HIP_HEADERS SUITE trixie PACKAGE libamdhip64-dev VERSION ${FERRY_HIP_VERSION})

ferry_fetch_source(PICOLIBC SUITE trixie PACKAGE picolibc
  TARBALL picolibc_1.8.10.orig.tar.gz
  SHA256 d1fc2a20f217472f8d9da084a519a25678e8d91852a41c7f3f1840d3508f7163)
