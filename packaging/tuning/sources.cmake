# Programs that ferry is trained on.

ferry_fetch_source(BZIP2 SUITE bookworm PACKAGE bzip2 TARBALL bzip2_1.0.8.orig.tar.gz
  SHA256 ab5a03176ee106d3f0fa90e381da478ddae405918153cca248e682cd0c4a2269)
ferry_fetch_source(MUJS SUITE bookworm PACKAGE mujs TARBALL mujs_1.3.2.orig.tar.xz
  SHA256 4886593fc688b0cdccd31e5ecbe5afe7ad1bee23aa69e667b871afd5dfc640c3)
