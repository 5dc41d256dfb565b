# shellcheck shell=bash
# LLVM's unwinder. It keeps no state that matters between modules, so each may hold a hidden copy.

FLAGS+=(-O2 -DNDEBUG -funwind-tables -Illvm/libunwind/include -D_LIBUNWIND_IS_NATIVE_ONLY
  -fvisibility=hidden -D_LIBUNWIND_HIDE_SYMBOLS)

build() {
  local src=libunwind/src
  mkdir libunwind
  cp -R llvm/$src libunwind
  patches | patch -p1 --fuzz=0
  compile_into objects -fexceptions "$src"/UnwindLevel1*.c "$src"/*.S
  compile_into objects -nostdinc++ -fno-exceptions -fno-rtti "$src"/{libunwind,Unwind-EHABI}.cpp
  archive "out/$TRIPLE/lib/libunwind.a" objects/*.o
}
