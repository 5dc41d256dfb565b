# shellcheck shell=bash
# The headers of libc++ and libc++abi. One configuration suits every musl row.

configure_site() {
  local on='HAS_(THREADS|MONOTONIC_CLOCK|TERMINAL|MUSL_LIBC|THREAD_API_PTHREAD|FILESYSTEM'
  on+='|RANDOM_DEVICE|LOCALIZATION|UNICODE|WIDE_CHARACTERS)'
  # The two defaults of 2 mean no hardening, and assertions that follow the hardening mode.
  sed -E -e "s/^#cmakedefine01 (_LIBCPP_$on)$/#define \1 1/" \
    -e 's/^#cmakedefine01 (.*)/#define \1 0/' \
    -e 's/^#cmakedefine (_LIBCPP_ABI_VERSION) .*/#define \1 1/' \
    -e 's/^#cmakedefine (_LIBCPP_ABI_NAMESPACE) .*/#define \1 __1/' \
    -e 's/^#cmakedefine (_LIBCPP_PSTL_BACKEND_STD_THREAD)/#define \1/' \
    -e 's/^#cmakedefine (_LIBCPP_[A-Z_]*_DEFAULT) .*/#define \1 2/' \
    -e '/^(#cmakedefine|@)/d' llvm/libcxx/include/__config_site.in
}

build() {
  local include=out/include/libc++
  mkdir -p "$include"
  cp -R llvm/libcxx/include/!(CMakeLists.txt|*.in|__cxx03) llvm/libcxxabi/include/*.h "$include"
  patches | filterdiff -p1 --include='libcxx/include/*' |
    patch -d "$include" -p3 --fuzz=0 --no-backup-if-mismatch
  cp llvm/libcxx/vendor/llvm/default_assertion_handler.in "$include/__assertion_handler"
  configure_site >"$include/__config_site"
  sed 's/@LIBCXX_CONFIG_SITE_MODULE_ENTRY@/textual header "__config_site"/' \
    llvm/libcxx/include/module.modulemap.in >"$include/module.modulemap"
}
