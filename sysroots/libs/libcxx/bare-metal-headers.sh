# shellcheck shell=bash
# libc++'s headers, configured for no threads, clocks, files or locales.

build() {
  local include=include/libc++-bare-metal
  local off='THREADS|THREAD_API_PTHREAD|MONOTONIC_CLOCK|TERMINAL|MUSL_LIBC|FILESYSTEM'
  off+='|RANDOM_DEVICE|LOCALIZATION|UNICODE|WIDE_CHARACTERS'
  link_entries include/libc++ "$include"
  rm "out/$include/__config_site"
  sed -E -e "s/(_LIBCPP_HAS_($off)) 1/\1 0/" -e 's/(_LIBCPP_LIBC_PICOLIBC) 0/\1 1/' \
    -e 's/PSTL_BACKEND_STD_THREAD/PSTL_BACKEND_SERIAL/' \
    tree/include/libc++/__config_site >"out/$include/__config_site"
}
