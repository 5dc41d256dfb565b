# shellcheck shell=bash
# compiler-rt's runtime for --coverage and for instrumented profiles.

FLAGS+=(-O2 -DNDEBUG -w -fno-builtin -fvisibility=hidden -Illvm/compiler-rt/{include,lib}
  -DCOMPILER_RT_HAS_{ATOMICS,FCNTL_LCK,FLOCK,UNAME})

build() {
  local src=llvm/compiler-rt/lib/profile
  compile_into objects "$src"/!(Windows*|*Platform*).c "$src/InstrProfilingPlatformLinux.c"
  compile_into objects -nostdinc++ -fno-exceptions "$src/InstrProfilingRuntime.cpp"
  archive "out/$TRIPLE/clang/lib/${ROW_llvmTriple:?}/libclang_rt.profile.a" objects/*.o
}
