# Outside projects that were written for the GNU tools.

if(FERRY_CONFORMANCE)
  ferry_fetch_tarball(PICO_SDK SUITE trixie PACKAGE pico-sdk
    TARBALL pico-sdk_2.1.1.orig.tar.gz LICENSE_FILE LICENSE.TXT
    SHA256 179c5531e75ac7f82d0679e70b6e8881f871738dc0ef17baf3b4ff4679291c41)
  ferry_fetch_tarball(MICROPYTHON SUITE trixie PACKAGE micropython
    TARBALL micropython_1.25.0+ds.orig.tar.xz LICENSE_FILE LICENSE
    SHA256 7b25be99a502f070b2de81dafc08da7051d992325d6e67daa9045a918fffdbea)
  ferry_fetch_tarball(U_BOOT SUITE trixie PACKAGE u-boot
    TARBALL u-boot_2025.01.orig.tar.bz2 LICENSE_FILE Licenses/README
    SHA256 cdef7d507c93f1bbd9f015ea9bc21fa074268481405501945abc6f854d5b686f)
  ferry_fetch_tarball(PIXMAN SUITE bookworm PACKAGE pixman
    TARBALL pixman_0.42.2.orig.tar.gz LICENSE_FILE COPYING
    SHA256 ea1480efada2fd948bc75366f7c349e1c96d3297d09a3fe62626e38e234a625e)
endif()
