# shellcheck shell=bash
# musl's static library and start files. The code is position independent, so shared.sh links
# libc.so from the same objects.

# With these, a backtrace gets out of abort(), and an exception out of qsort().
FLAGS+=(-fasynchronous-unwind-tables)

# Prints a line for each object that musl's makefile would compile: source, folder, flags.
list_compiles() {
  make --silent -f Makefile -f - objects <<'END'
CC_CMD = $(info $< $(@D) $(CFLAGS_ALL))
objects: $(ALL_OBJS)
END
}

# Compiles with one command for each folder, which saves starting ferry 1,300 times.
compile_in_batches() {
  local source batch words
  local -A sources
  list_compiles >compiles
  while read -r source batch; do
    sources[$batch]+=" $source"
  done <compiles
  for batch in "${!sources[@]}"; do
    read -ra words <<<"$batch ${sources[$batch]}"
    compile_into "${words[@]}"
  done
}

# ARM's tables name the routines that read them. Only a program that unwinds needs to link those.
weaken_personalities() {
  local file
  for file; do
    ./ferry objcopy --wildcard --weaken-symbol='__aeabi_unwind_cpp_pr?' "$file"
  done
}

build() {
  cp -RL upstream musl
  patches | patch -d musl -p1 --fuzz=0
  # configure chooses the optimization: -O2, and -O3 for strings and malloc.
  musl/configure --srcdir=musl --target="${ROW_llvmTriple:?}" --disable-shared --disable-wrapper \
    CC="${CC[*]}" CFLAGS="${FLAGS[*]}" AR="./ferry ar" RANLIB="./ferry ranlib" LIBCC=none
  compile_in_batches
  # shellcheck disable=SC2016
  make --silent install-libs AOBJS='$(LIBC_OBJS)' DESTDIR="out/$TRIPLE" libdir=/lib
  cp obj/ldso/*.o musl/dynamic.list kept
  [[ ${ROW_backend:?} != arm ]] || weaken_personalities "out/$TRIPLE"/lib/{libc.a,*.o} kept/*.o
}
