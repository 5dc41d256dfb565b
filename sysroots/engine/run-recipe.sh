#!/usr/bin/env bash
# Builds one recipe for one row unless the cache holds the result, and copies that into the tree.
# recipe.cmake writes the command line:
#   run-recipe.sh RECIPE TRIPLE CACHE TREE STAMP [--source LINK DIR KEY] [--ferry PATH LLVM_VERSION]
#                 [--file PATH] [--set NAME=VALUE] [--needs STAMP]...
set -euo pipefail
shopt -s extglob inherit_errexit
export LC_ALL=C
unset CFLAGS CPPFLAGS CXXFLAGS LDFLAGS MAKEFLAGS CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH

recipes=${BASH_SOURCE[0]%/*}
recipe=$1 TRIPLE=$2 cache=$3 tree=$4 stamp=$5
shift 5

ferry=
key_words=()
key_files=()
declare -A links=([own]="$recipes/.." [tree]="$tree")

read_options() {
  local needed name
  while (($#)); do
    case $1 in
    --source) links[$2]=$3 && key_words+=("$4") && shift 4 ;;
    --ferry) ferry=$2 && links[ferry]=$2 && key_words+=("$3") && shift 3 ;;
    --file) key_files+=("$2") && shift 2 ;;
    --set) declare -g "$2" && key_words+=("$2") && shift 2 ;;
    --needs)
      read -r needed <"$2"
      name=${2##*/}
      links[from-${name%.entry}]=$cache/$needed/kept && key_words+=("$needed") && shift 2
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
    printf '%s\n' "${key_words[@]}"
    cat "${key_files[@]}"
    [[ -z $ferry ]] || effective_flags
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
  mv "$entry.partial" "$entry"
)

# The stamp holds the name of the installed entry, and then a line for each of its files.
is_installed() {
  local file
  [[ ${installed[0]-} == "$entry_name" ]] || return 1
  for file in "${installed[@]:1}"; do
    [[ -e $tree/$file || -L $tree/$file ]] || return 1
  done
}

install_entry() {
  mkdir -p "$tree" "${stamp%/*}"
  [[ ! -f $stamp ]] || "$recipes/uninstall.sh" "$tree" "$stamp"
  cd "$tree"
  # Two copies at once would race to make the same folders.
  flock . cp -RP --remove-destination "$entry/out/." .
  cat - "$entry/files" <<<"$entry_name" >"$stamp"
}

read_options "$@"
# shellcheck source=sysroots/engine/steps.sh
source "$recipes/steps.sh"
# shellcheck source=/dev/null
source "$recipes/$recipe.sh"

key=$(cache_key)
entry_name=$TRIPLE/$recipe-${key:0:16}
entry=$cache/$entry_name
[[ -d $entry ]] || fill_entry

installed=()
[[ ! -f $stamp ]] || mapfile -t installed <"$stamp"
is_installed || install_entry
