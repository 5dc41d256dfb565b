ferry_recipe(hip/headers TARGETS ${gpu_rows} NEEDS clang/headers libcxx/headers musl/headers
  SOURCES hip=HIP_HEADERS musl=MUSL FILES additions/libcxx-config.h PATCHES patches)
