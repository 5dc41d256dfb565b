# shellcheck shell=bash
# libc.so, which is musl's dynamic loader too. The linker options are those of musl's own build.

FLAGS+=(-shared -nostdlib -s)
# shellcheck disable=SC2034
SAMPLE_JOB=(-lc)

build() {
  local lib=$TRIPLE/lib builtins=libclang_rt.builtins.a
  mkdir -p "out/$lib"
  cc -o "out/$lib/libc.so" -Wl,--entry=_dlstart,--no-undefined,--gc-sections \
    -Wl,--sort-section=alignment,--dynamic-list=from-musl-static/dynamic.list \
    -Wl,--exclude-libs=$builtins \
    -Wl,--whole-archive "tree/$lib/libc.a" -Wl,--no-whole-archive from-musl-static/*.o \
    "tree/$TRIPLE/clang/lib/${ROW_llvmTriple:?}/$builtins"
  ln -s libc.so "out/$TRIPLE${ROW_loader:?}"
}
