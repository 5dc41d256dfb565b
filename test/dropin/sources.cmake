# Outside projects that are built through their own build systems.

ferry_fetch_source(SQLITE SUITE bookworm PACKAGE sqlite3
  TARBALL sqlite3_3.40.1.orig.tar.xz
  SHA256 aaa776260ab4dc976db34aa7891819484c8676b5b2783123ebc6301e2ca5d655)

ferry_fetch_source(TINYXML SUITE bookworm PACKAGE tinyxml2
  TARBALL tinyxml2_9.0.0+dfsg.orig.tar.xz
  SHA256 96510f47a5db537f70dff3e83dd71fd2180cbba4aa76c589a549467e7f34bc9b)

if(FERRY_CONFORMANCE)
  ferry_fetch_binary(LINUX SUITE bookworm PACKAGE linux-source-6.1 VERSION 6.1)
  ferry_fetch_source(BUSYBOX SUITE bookworm PACKAGE busybox
    TARBALL busybox_1.35.0.orig.tar.bz2
    SHA256 faeeb244c35a348a334f4a59e44626ee870fb07b6884d68c10ae8bc19f83a694)
endif()
