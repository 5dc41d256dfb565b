#!/usr/bin/env bash
# bench.sh BUILD [NAME...]: see README.md. BUILD/bench.tsv gets a line for each race, and
# BUILD/bench.svg a chart of them.
set -euo pipefail
BUILD=$(realpath "$1")
shift
CHECKOUT=$(realpath "$(dirname "$0")/../..")
FERRY=$(realpath "${FERRY:-$(<"$BUILD/test/bench/ferry-path.txt")}")
TREE=$(dirname "$FERRY")/../lib/ferry
RESULTS=$BUILD/bench.tsv
read -ra BENCH_TARGETS <<<"${BENCH_TARGETS:-aarch64-linux-musl armv7-linux-musleabihf mipsel-linux-musl}"
export CHECKOUT FERRY TREE
unset MAKEFLAGS

source_dir() { sed -n "s/^$1 //p" "$BUILD/test/bench/source-dirs.txt"; }

contenders=()
contender() { contenders+=(${contenders[0]+--next} "$@"); }

# race TITLE COLUMN ROUNDS
race() {
  "$BUILD/test/bench/race" "$3" "${contenders[@]}" |
    awk -F '\t' -v title="$1" -v column="$2" -v results="$RESULTS" -f "$CHECKOUT/test/bench/report.awk"
  contenders=()
}

# compiler_words PEER TRIPLE c|c++|ar: sets `words` to the command of that compiler or its archiver.
compiler_words() {
  local gnu zig
  case $2 in
  aarch64-*) gnu=aarch64-linux-gnu zig=(aarch64-linux-musl) ;;
  armv7-*) gnu=arm-linux-gnueabihf zig=(arm-linux-musleabihf) ;;
  mipsel-*) gnu=mipsel-linux-gnu zig=(mipsel-linux-musleabihf) ;;
  esac
  # Clang gets ferry's own headers and libraries, so that both do the same work.
  local clang=("--target=$2" "--sysroot=$TREE/$2" "-resource-dir=$TREE/$2/clang" -Qunused-arguments
    -fuse-ld=lld -static --rtlib=compiler-rt --unwindlib=libunwind --stdlib=libc++)
  # Left to its defaults, zig would add debug information and, at -O0, a sanitizer.
  local zig_flags=(-target "${zig[0]}" -g0 -fno-sanitize=undefined "-DRUN={run}")
  case $1,$3 in
  ferry,c) words=("$FERRY" "--target=$2") ;;
  ferry,c++) words=("$FERRY" c++ "--target=$2") ;;
  ferry,ar) words=("$FERRY" ar) ;;
  clang,c) words=(clang-22 "${clang[@]}") ;;
  clang,c++) words=(clang++-22 "${clang[@]}") ;;
  clang,ar) words=(llvm-ar-22) ;;
  gcc,c) words=("$gnu-gcc") ;;
  gcc,c++) words=("$gnu-g++") ;;
  gcc,ar) words=("$gnu-ar") ;;
  zig,c) words=(zig cc "${zig_flags[@]}") ;;
  zig,c++) words=(zig c++ "${zig_flags[@]}") ;;
  zig,ar) words=(zig ar) ;;
  esac
}

PEERS=(clang gcc)
if command -v zig >/dev/null; then PEERS+=(zig); fi

race_compilers() {
  local triple peer words
  for triple in "${BENCH_TARGETS[@]}"; do
    for peer in ferry "${PEERS[@]}"; do
      compiler_words "$peer" "$triple" c
      contender "$peer" "${words[@]}" "${@:3}"
    done
    race "$1" "${triple%%-*}" "$2"
  done
}

race_builds() {
  local triple peer words cc ar
  for triple in "${BENCH_TARGETS[@]}"; do
    for peer in ferry "${PEERS[@]}"; do
      compiler_words "$peer" "$triple" c
      cc=${words[*]}
      compiler_words "$peer" "$triple" ar
      ar=${words[*]}
      compiler_words "$peer" "$triple" c++
      contender "$peer" env "TARGET=$triple" "CC=$cc" "CXX=${words[*]}" "AR=$ar" bash -ec "$3"
    done
    race "$1" "${triple%%-*}" "$2"
  done
}

# zig builds its C library at the first link with each target and level, which is not to be timed.
warm_zig_up() {
  local triple level words
  echo 'int main(void) { return 0; }' >"$scratch/empty.c"
  for triple in "${BENCH_TARGETS[@]}"; do
    compiler_words zig "$triple" c
    for level in -O0 -O2; do "${words[@]}" $level "$scratch/empty.c" -o "$scratch/empty"; done
  done
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if [[ ${PEERS[*]} == *zig ]]; then warm_zig_up; fi
: >"$RESULTS"
rows=("$@")
((${#rows[@]} > 0)) || rows=("$CHECKOUT"/test/bench/rows/*.sh)
for row in "${rows[@]}"; do
  row=$(basename "$row" .sh)
  mkdir "$scratch/$row"
  (
    cd "$scratch/$row"
    # shellcheck source=/dev/null
    source "$CHECKOUT/test/bench/rows/$row.sh"
  )
done
awk -f "$CHECKOUT/test/bench/chart.awk" "$RESULTS" >"$BUILD/bench.svg"
