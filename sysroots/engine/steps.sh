# shellcheck shell=bash
# What recipes are made of. A recipe is a Bash file that may add to FLAGS, and defines `build`.
# That runs in a scratch folder which holds these links, so that no path of the machine (or a
# space in one) reaches a makefile or an object:
#   out/         what gets copied into lib/ferry
#   kept/        what later recipes need, but users do not; they see it as from-LIBRARY-NAME/
#   tree/        lib/ferry, with all that the recipe NEEDS
#   own/         the library's folder in the checkout
#   ferry        the compiler
# and one for each of its SOURCES.

FLAGS=(-fPIC -ffunction-sections -fdata-sections)
# With FLAGS, this is the command whose `-###` output goes into the cache key.
# shellcheck disable=SC2034
SAMPLE_JOB=(-O2 -c -x c /dev/null)

CC=(./ferry "--target=$TRIPLE" "--sysroot=tree/$TRIPLE" "-resource-dir=tree/$TRIPLE/clang")

cc() {
  "${CC[@]}" "${FLAGS[@]}" "$@"
}

# Prints the recipe's PATCHES, in the order in which they apply.
patches() {
  cat /dev/null "${PATCHES[@]}"
}

# compile_into FOLDER [FLAG...] FILE...: compiles the files in parallel.
compile_into() {
  mkdir -p "$1"
  cc -c "${@:2}"
  mv ./*.o "$1"
}

# archive LIBRARY [OBJECT...]
archive() {
  mkdir -p "${1%/*}"
  ./ferry ar qcsD "$@"
}

# holds CONDITION: whether the preprocessor finds the condition true for this row.
holds() {
  local answer
  answer=$(printf '#if %s\nyes\n#endif\n' "$1" | cc -E -P -x c -) || exit
  [[ $answer == *yes* ]]
}

# link_entries SHARED FOLDER: fills FOLDER of the tree with relative links to what SHARED holds.
# A subfolder that FOLDER already has is filled in the same way.
link_entries() {
  local shared=$1 folder=$2 entry targets=()
  local up=${folder//+([^\/])/..}
  mkdir -p "out/$folder"
  for entry in "tree/$shared"/*; do
    entry=${entry##*/}
    if [[ -d out/$folder/$entry ]]; then
      link_entries "$shared/$entry" "$folder/$entry"
    else
      targets+=("$up/$shared/$entry")
    fi
  done
  ln -s "${targets[@]}" "out/$folder"
}
