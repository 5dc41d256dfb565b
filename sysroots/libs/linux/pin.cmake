ferry_fetch_binary(LINUX_arm64 SUITE bookworm PACKAGE linux-libc-dev-arm64-cross VERSION 6.1.4
  SHA256 66457f015d16b7d372db6591cff38db0da928362ff2ea1fa75491e28f6904d81)
ferry_fetch_binary(LINUX_armhf SUITE bookworm PACKAGE linux-libc-dev-armhf-cross VERSION 6.1.4
  SHA256 f3c313d843558fea7e3ebe3768607c14c17d769f8954580a9d829c8de18827a1)
ferry_fetch_binary(LINUX_mipsel SUITE bookworm PACKAGE linux-libc-dev-mipsel-cross VERSION 6.1.8
  SHA256 915e546a5ac2e84220f0890ed5c2c3ce10f2e9ff78b2f4e0ca2a2293fdef6a00)
