# shellcheck shell=bash
# What a HIP file includes. Its host code is parsed, though never built, so it gets the whole of the
# C and C++ libraries' headers: musl's for x86-64, and libc++'s.

copy_c_headers() {
  make -f musl/Makefile srcdir=musl ARCH=x86_64 obj/include/bits/{alltypes,syscall}.h
  mkdir -p "$1/bits"
  cp musl/arch/generic/bits/*.h "$1/bits"
  cp musl/arch/x86_64/bits/*.h obj/include/bits/*.h "$1/bits"
  link_entries include/musl "${1#out/}"
}

copy_cxx_headers() {
  link_entries include/libc++ "${1#out/}"
  rm "$1"/{__config_site,module.modulemap}
  cp own/additions/libcxx-config.h "$1/__config_site"
}

build() {
  local include=out/$TRIPLE/hip/include
  copy_c_headers "$include"
  copy_cxx_headers "out/$TRIPLE/hip/c++"
  cp -R hip/usr/include/hip "$include"
  rm -r "$include"/hip/{nvidia,nvcc}_detail
  patches | patch -d "$include" -p1 --fuzz=0
  # Clang puts this before every HIP file. With <complex> come the streams, which double the time.
  grep -vx '#include <complex>' tree/include/clang/__clang_hip_runtime_wrapper.h \
    >"$include/hip/prelude.h"
}
