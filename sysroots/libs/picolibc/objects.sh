# shellcheck shell=bash
# picolibc's objects, which libraries.sh completes into libc.a. Its own build spends as
# long on probing the compiler as on compiling; additions/picolibc.h has the answers.

FLAGS=("${BARE_METAL_FLAGS[@]}" -std=c18 -D_LIBC -fno-builtin -frounding-math -w)

# Prints the files in the lists of FOLDER's meson.build, but for alternatives that we do not take.
listed_in() {
  local unused='std_malloc_srcs_stdlib|newlib_exit_srcs_stdlib|srcs_stdlib_stdio|srcs_dtoa_float'
  sed -E "/^($unused|srcs_tinystdio_posix_console) = /,/]/d" "$1/meson.build" |
    grep -oP "^\s*'\K[\w-]+\.[cS](?=')" | sed "s|^|$1/|"
}

# The names, without an ending, of the portable files that something else replaces.
declare -A replaced=([picosbrk]=1)

# An architecture may have a C and an assembly file of one name, one of which comes out empty.
compile_for_architecture() {
  local folder file name
  for folder in newlib/lib[cm]/machine/"${ROW_backend:?}"; do
    for file in $(listed_in "$folder"); do
      name=${file##*/}
      replaced[${name%.*}]=1
      cc -c "$file" -o "objects/machine/$name.o"
    done
  done
}

compile_portable() {
  local folder file name files
  for folder in libc/{argz,ctype,errno,iconv,locale,misc,picolib,posix,search,signal,ssp} \
    libc/{stdlib,string,time,tinystdio,ubsan,uchar,xdr} libm/{common,complex,fenv,ld,math}; do
    files=()
    for file in $(listed_in "newlib/$folder"); do
      name=${file##*/}
      [[ -v replaced[${name%.*}] ]] || files+=("$file")
    done
    compile_into "objects/${folder#*/}" "${files[@]}"
  done
}

build() {
  mkdir -p newlib objects/machine
  cp -R picolibc/newlib/lib[cm] newlib
  patches | patch -p1 --fuzz=0
  FLAGS+=("-Inewlib/libc/machine/$ROW_backend" -Inewlib/{libc/{tinystdio,locale},libm/common})
  compile_for_architecture
  compile_portable
  archive kept/libc.a objects/*/*.o
}
