#!/usr/bin/env bash
# list-hot-sources.sh EXECUTABLE LINK_MAP OUTPUT: samples a training run, and lists the files of
# LLVM that hold most of its time. Each gets its hash, which tells when the profile is stale.
set -euo pipefail
export LC_ALL=C
# Of the time spent in LLVM's objects. Each further percent takes about twenty more files.
share=0.92

# Prints "ADDRESS OBJECT" for each piece of code in the executable, and "ADDRESS ~" for each sample.
addresses() {
  awk '$5 ~ /:\(\.text/ { sub(/:\(\.text.*/, "", $5); printf "%16s %s\n", $1, $5 }' "$2"
  perf script --input "$1" --fields ip,dso | awk '/\/ferry\)$/ { printf "%16s ~\n", $1 }'
}

# Prints "LIBRARY FILE" for the hottest objects.
hot_objects() {
  addresses "$@" | sort | awk '
    $2 != "~" { object = $2; next }
    object ~ /lib(LLVM|clang[A-Z]|lld|llvm-patched)[^\/]*\.cpp\.o\)$/ { ++samples[object]; ++total }
    END { for (object in samples) printf "%.8f %s\n", samples[object] / total, object }' |
    sort -rn | awk -v share=$share 'sum < share { sum += $1; print $2 }' |
    sed -E 's/.*lib([^/]+)\.a\((.*)\.o\)$/\1 \2/'
}

# is_in_library LIBRARY PATH: whether the nearest CMakeLists.txt above PATH declares LIBRARY.
is_in_library() {
  if [[ $1 == llvm-patched ]]; then
    [[ -f ${LLVM_PATCHED_DIR:?}/$2 ]]
    return
  fi
  local folder=${2%/*} name=${1#LLVM}
  until [[ -f $folder/CMakeLists.txt ]]; do folder=${folder%/*}; done
  grep -Eq "^add_[a-z_]+\((LLVM)?$name\b" "$folder/CMakeLists.txt"
}

# Debian does not ship these headers, so the files that include them stay as Debian built them.
can_rebuild() { ! grep -Eq '#include ".*(llvm/Config/config\.h|VCS|AllDiagnosticKinds)' "$1"; }

print_hash() (
  [[ ! -f $LLVM_PATCHED_DIR/$1 ]] || cd "$LLVM_PATCHED_DIR"
  sha1sum "$1"
)

perf record --quiet --freq 2000 --output "$1.samples" "$(dirname "$0")/train.sh" "$1"
objects=$(hot_objects "$1.samples" "$2")
cd "${LLVM_SOURCE_DIR:?}"
while read -r library name; do
  find llvm/lib clang/lib lld -name "$name" | while read -r path; do
    if is_in_library "$library" "$path" && can_rebuild "$path"; then print_hash "$path"; fi
  done
done <<<"$objects" | sort --unique --key 2 >"$1.list"
[[ -s $1.list ]] || { echo "perf found no samples in LLVM's files" >&2 && exit 1; }
mv "$1.list" "$3"
