#!/usr/bin/env bash
# Builds one recipe for one row unless the cache holds the result, and copies that into the tree.
# recipe.cmake writes the command line:
#   run-recipe.sh SCRIPT TRIPLE CACHE TREE STAMP [--source LINK DIR KEY] [--ferry PATH LLVM_VERSION]
#                 [--steps|--file|--patch|--llvm-patch PATH] [--set NAME=VALUE] [--needs STAMP]...
set -euo pipefail
shopt -s extglob inherit_errexit
export LC_ALL=C
unset CFLAGS CPPFLAGS CXXFLAGS LDFLAGS MAKEFLAGS CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH

engine=${BASH_SOURCE[0]%/*}
script=$1 TRIPLE=$2 cache=$3 tree=$4 stamp=$5
shift 5
library=${script%/*}
recipe=${library##*/}-$(basename "$script" .sh)

ferry=
key_words=() key_files=() steps=() PATCHES=() llvm_patches=() needed_digests=()
declare -A links=([own]="$library" [tree]="$tree")

read_options() {
  local needed name digest
  while (($#)); do
    case $1 in
    --source) links[$2]=$3 && key_words+=("$4") && shift 4 ;;
    --ferry) ferry=$2 && links[ferry]=$2 && key_words+=("$3") && shift 3 ;;
    --steps) steps+=("$2") && shift 2 ;;
    --patch) PATCHES+=("$2") && shift 2 ;;
    --llvm-patch) llvm_patches+=("$2") && shift 2 ;;
    --file) key_files+=("$2") && shift 2 ;;
    --set) declare -g "$2" && key_words+=("$2") && shift 2 ;;
    --needs)
      read -r needed digest <"$2"
      name=${2##*/}
      links[from-${name%.entry}]=$cache/$needed/kept && needed_digests+=("$digest") && shift 2
      ;;
    *) echo "run-recipe.sh: unknown option $1" >&2 && exit 2 ;;
    esac
  done
}

# Prints the jobs that ferry plans for the recipe's flags, without the paths of this machine.
effective_flags() {
  local plan line
  cd /
  plan=$("$ferry" --target="$TRIPLE" --sysroot="$tree/$TRIPLE" -resource-dir="$tree/$TRIPLE/clang" \
    -### "${FLAGS[@]}" "${SAMPLE_JOB[@]}" 2>&1) || {
    echo "$plan" >&2
    return 1
  }
  while IFS= read -r line; do
    [[ $line != ' "'* ]] || echo "${line//"${tree%/lib/ferry}"/}"
  done <<<"$plan"
}

cache_key() {
  {
    printf '%s\n' "${key_words[@]}" "${needed_digests[@]}"
    cat "$script" "${steps[@]}" "${key_files[@]}"
    # What a patch says of itself changes no library.
    sed --separate --quiet '/^--- /,$p' /dev/null "${PATCHES[@]}" "${llvm_patches[@]}"
    [[ -z $ferry ]] || effective_flags
  } | sha256sum
}

# Later recipes are keyed on this, and so stay as they are if a new build comes out the same. They
# also see all that this one needed.
digest_of_result() {
  {
    printf '%s\n' "${needed_digests[@]}"
    tar --create --directory "$1" --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner out kept
  } | sha256sum
}

clean_up_after_build() {
  local status=$?
  if ((status)); then
    cat "$work/log"
    echo "error: the recipe $recipe failed for $TRIPLE"
  fi >&2
  rm -rf "$work" "$entry.partial"
}

# Other build trees share the cache: the lock makes them wait, and the rename hides unfinished work.
fill_entry() (
  mkdir -p "${entry%/*}"
  exec {lock}>"$entry.lock"
  flock "$lock"
  [[ ! -d $entry ]] || return 0

  work=$(mktemp -d)
  trap clean_up_after_build EXIT
  rm -rf "$entry.partial"
  mkdir -p "$entry.partial"/{out,kept}
  links+=([out]="$entry.partial/out" [kept]="$entry.partial/kept")
  for link in "${!links[@]}"; do
    ln -s "${links[$link]}" "$work/$link"
  done
  (
    cd "$work"
    build
  ) >"$work/log" 2>&1
  find "$entry.partial/out" ! -type d -printf '%P\n' >"$entry.partial/files"
  digest_of_result "$entry.partial" >"$entry.partial/digest"
  mv "$entry.partial" "$entry"
)

# The stamp holds the name and the digest of the installed entry, and then a line for each of its files.
is_installed() {
  local file
  [[ ${installed[0]-} == "$heading" ]] || return 1
  for file in "${installed[@]:1}"; do
    [[ -e $tree/$file || -L $tree/$file ]] || return 1
  done
}

install_entry() {
  mkdir -p "$tree" "${stamp%/*}"
  [[ ! -f $stamp ]] || "$engine/uninstall.sh" "$tree" "$stamp"
  cd "$tree"
  # Two copies at once would race to make the same folders.
  flock . cp -RP --remove-destination "$entry/out/." .
  cat - "$entry/files" <<<"$heading" >"$stamp"
}

read_options "$@"
for file in "${steps[@]}" "$script"; do
  # shellcheck source=sysroots/engine/steps.sh
  source "$file"
done

key=$(cache_key)
entry_name=$TRIPLE/$recipe-${key:0:16}
entry=$cache/$entry_name
[[ -d $entry ]] || fill_entry
read -r digest _ <"$entry/digest"
heading="$entry_name $digest"

installed=()
[[ ! -f $stamp ]] || mapfile -t installed <"$stamp"
is_installed || install_entry
