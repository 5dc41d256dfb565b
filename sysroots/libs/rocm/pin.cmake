ferry_fetch_binary(ROCM_LIBRARIES SUITE trixie PACKAGE rocm-device-libs-17 VERSION 6.0+git20231212
  SHA256 fa10f0f5be5269c715492e4e3d3816f956a4d8b9098443d54052d351cfda9213)
ferry_fetch_source(ROCM_SOURCE SUITE trixie PACKAGE rocm-device-libs
  TARBALL rocm-device-libs_6.0+git20231212.5a852ed.orig.tar.xz
  SHA256 03840fc3a615a56908d07df3f0d5ae6c09d63e0834b85703a959c159338de18f)
