ferry_targets_where(musl_rows libc musl)
ferry_targets_where(glibc_rows libc glibc)
ferry_with_runtimes(libcxx_rows ${musl_rows})
ferry_test(features.sh TARGETS ${libcxx_rows} ${glibc_rows})
ferry_test(shared-libraries.sh TARGETS ${libcxx_rows})
ferry_test(library-names.sh TARGETS ${FERRY_MAIN_TARGETS})
ferry_test(mips64-unwind-tables.sh TARGETS mips64-linux-muslabi64 mips64el-linux-muslabin32
  mips64el-linux-gnuabi64)

ferry_test(llvm-runtimes.sh NAME libcxxabi CONFORMANCE TARGETS ${FERRY_MAIN_TARGETS} TIMEOUT 1800
  ARGS "${LLVM_SOURCE_DIR}" libcxxabi "${LIBCXX_TEST_SUPPORT_DIR}")
ferry_test(llvm-runtimes.sh NAME libunwind CONFORMANCE TARGETS ${FERRY_MAIN_TARGETS}
  ARGS "${LLVM_SOURCE_DIR}" libunwind "${LIBCXX_TEST_SUPPORT_DIR}")
ferry_test(googletest.sh CONFORMANCE TARGETS ${FERRY_MAIN_TARGETS} TIMEOUT 1800
  ARGS "${GOOGLETEST_DIR}/usr/src/googletest")
