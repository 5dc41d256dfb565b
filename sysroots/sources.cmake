# The pinned sources of the compiler and of the target libraries.

set(FERRY_LLVM_VERSION 22.1.8)
ferry_fetch_source(LLVM_SOURCE SUITE bookworm-security PACKAGE llvm-toolchain-22
  TARBALL llvm-toolchain-22_${FERRY_LLVM_VERSION}.orig.tar.xz
  SHA256 b49b9277aef97616320b2da259e1f8174c65b0ce2fbe2e8629644a97693402fe
  FOLDERS clang/lib clang/tools/driver cmake compiler-rt libc/hdr libc/include libc/shared
          libc/src/__support libcxx/cmake libcxx/include libcxx/src libcxx/vendor libcxxabi
          libunwind lld/Common lld/ELF llvm/cmake llvm/include llvm/lib llvm/tools runtimes
          third-party/siphash)

ferry_fetch_source(MIMALLOC SUITE trixie PACKAGE mimalloc
  TARBALL mimalloc_3.0.1+ds.orig.tar.xz
  SHA256 d00894960015ab2eecd0a8c738462796d6ef9ec2ec9c3f734eb85d1e57eb1ae3)

ferry_fetch_source(MUSL SUITE trixie PACKAGE musl
  TARBALL musl_1.2.5.orig.tar.gz
  SHA256 a9a118bbe84d8764da0ea0d28b3ab3fae8477fc7e4085d90102b8596fc7c75e4)
