# Outside programs that the tests and the benchmark build.

# Debian's patches make Lua need lua-include/ on the include path.
ferry_fetch_source(LUA SUITE bookworm PACKAGE lua5.4
  TARBALL lua5.4_5.4.4.orig.tar.gz
  SHA256 164c7849653b80ae67bec4b7473b884bf5cc8d2dca05653475ec2ed27b9ebf61)

ferry_fetch_source(ZLIB SUITE bookworm PACKAGE zlib
  TARBALL zlib_1.2.13.dfsg.orig.tar.bz2
  SHA256 71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1)
