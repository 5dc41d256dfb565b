ferry_fetch_binary(GOOGLETEST SUITE bookworm PACKAGE googletest VERSION 1.12.1)

if(FERRY_CONFORMANCE)
  ferry_fetch_source(LIBCXX_TEST_SUPPORT ${FERRY_LLVM_PACKAGE} FOLDERS libcxx/test/support)
endif()
