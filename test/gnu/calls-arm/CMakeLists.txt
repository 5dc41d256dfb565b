# What the random signatures of ../calls lack or rarely reach on AArch64 and ARM: C++ classes, and
# the corners of homogeneous aggregates, empty structures and bit fields.

ferry_test(bit-fields.sh)

ferry_test(compare.sh NAME aarch64 ARGS aarch64-linux-musl)
ferry_test(compare.sh NAME arm-hard ARGS armv7-linux-musleabihf)
ferry_test(compare.sh NAME aarch64_be ARGS aarch64_be-linux-musl -mbig-endian CONFORMANCE)
ferry_test(compare.sh NAME arm-hard-neon ARGS armv7-linux-musleabihf -mfpu=neon CONFORMANCE)
ferry_test(compare.sh NAME arm-soft
  ARGS arm-linux-musleabi -marm -march=armv5te -mfloat-abi=soft CONFORMANCE)
ferry_test(compare.sh NAME armeb-soft
  ARGS armeb-linux-musleabi -mbig-endian -mfloat-abi=soft CONFORMANCE)
ferry_test(compare.sh NAME armeb-softfp-neon
  ARGS armeb-linux-musleabi -mbig-endian -mfloat-abi=softfp -mfpu=neon CONFORMANCE)
