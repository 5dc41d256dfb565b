ferry_fetch_source(MIMALLOC SUITE trixie PACKAGE mimalloc
  TARBALL mimalloc_3.0.1+ds.orig.tar.xz
  SHA256 d00894960015ab2eecd0a8c738462796d6ef9ec2ec9c3f734eb85d1e57eb1ae3)

add_library(mimalloc OBJECT "${MIMALLOC_DIR}/src/static.c")
target_include_directories(mimalloc SYSTEM PUBLIC "${MIMALLOC_DIR}/include")
target_compile_definitions(mimalloc PRIVATE NDEBUG MI_MALLOC_OVERRIDE MI_NO_GETENV)
target_compile_options(mimalloc PRIVATE -O3 -fno-builtin-malloc -ftls-model=local-exec -w)
set_target_properties(mimalloc PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
