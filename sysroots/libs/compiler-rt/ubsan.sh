# shellcheck shell=bash
# The runtimes of -fsanitize=undefined. Debian's patch would have the full one start a symbolizer at
# a fixed path, which devices lack.

FLAGS+=(-Os -DNDEBUG -w -nostdinc++ -fno-builtin -fno-exceptions -funwind-tables -fvisibility=hidden
  -D_LARGEFILE64_SOURCE -DSANITIZER_DISABLE_SYMBOLIZER_PATH_SEARCH -DUBSAN_CAN_USE_CXXABI
  -Illvm/compiler-rt/lib)

# The part of sanitizer_common that UBSan uses on Linux.
common=(allocator common common_libcdep coverage_libcdep_new dl file flag_parser flags libc linux
  mutex platform_limits_posix posix posix_libcdep printf
  procmaps_{common,linux} stack_store stackdepot stacktrace stacktrace_{libcdep,printer}
  suppressions symbolizer symbolizer_{libbacktrace,libcdep,markup,posix_libcdep,report}
  termination unwind_linux_libcdep)

# export_list LIBRARY PATTERN...: what a program exports for its instrumented shared libraries.
export_list() {
  printf '{ %s};\n' "$(printf '%s; ' "${@:2}")" >"$1.syms"
}

build() {
  local src=llvm/compiler-rt/lib lib=out/$TRIPLE/clang/lib/${ROW_llvmTriple:?}/libclang_rt
  local files=("${common[@]/%/.cpp}")
  mkdir -p stub/llvm/Config
  touch stub/llvm/Config/llvm-config.h
  patches | patch --output=linux_libcdep.cpp $src/sanitizer_common/sanitizer_linux_libcdep.cpp
  compile_into standalone -fno-rtti -Istub -I$src/sanitizer_common linux_libcdep.cpp \
    "${files[@]/#/$src/sanitizer_common/sanitizer_}" \
    $src/sanitizer_common/sancov_flags.cpp own/additions/ubsan-no-signals.cpp \
    $src/ubsan/ubsan_{diag,diag_standalone,flags,handlers,monitor,value}.cpp \
    $src/ubsan/ubsan_{init,init_standalone,init_standalone_preinit}.cpp
  compile_into cxx $src/ubsan/ubsan_{handlers_cxx,type_hash,type_hash_itanium}.cpp
  compile_into minimal -fno-rtti $src/ubsan_minimal/ubsan_minimal_handlers.cpp
  archive "$lib.ubsan_standalone.a" standalone/*.o
  archive "$lib.ubsan_standalone_cxx.a" cxx/*.o
  archive "$lib.ubsan_minimal.a" minimal/*.o
  export_list "$lib.ubsan_standalone.a" '__ubsan_*' '__sanitizer_*'
  export_list "$lib.ubsan_standalone_cxx.a" '__ubsan_*'
  export_list "$lib.ubsan_minimal.a" '__ubsan_*'
}
