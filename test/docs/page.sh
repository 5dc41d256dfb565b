#!/usr/bin/env bash
# page.sh FILE NAME: runs the commands of a Markdown page in order and in one shell, as a reader
# would. README.md says which blocks count.
source "$(dirname "$0")/../lib.sh"
source "$HERE/markdown.sh"

# The commands of a page share these variables, hence their prefix.
PAGE=$1 pageLine=0

complain() {
  echo "$PAGE:$pageLine: $*" >&2
  exit 1
}

# matches TEXT SHOWN: in SHOWN, three dots stand for any text.
matches() {
  local pattern=${2//[^[:alnum:].]/\\&}
  # shellcheck disable=SC2053 # It is a pattern.
  [[ $1 == ${pattern//.../*} ]]
}

run_command() {
  echo "\$ $1"
  eval "$1" </dev/null
}

# run_and_compare COMMAND SHOWN
run_and_compare() {
  # A file for each, since a background job may write to its own later.
  local pageStatus=0 pageOutput pageFile=$SCRATCH/output-$pageLine
  echo "\$ $1"
  eval "$1" </dev/null >"$pageFile" 2>&1 || pageStatus=$?
  pageOutput=$(tr -d '\r' <"$pageFile")
  matches "$pageOutput" "$2" || complain "the page shows"$'\n'"$2"$'\nbut the output is\n'"$pageOutput"
  if [[ $2 == *error:* && $2 != *'runtime error:'* ]]; then
    ((pageStatus != 0)) || complain "the page shows an error, but the command succeeded"
  else
    ((pageStatus == 0)) || complain "the command ended with status $pageStatus"
  fi
}

save_file() { printf '%s' "$2" >"$1"; }

# use_free_port PORT: the page's PORT may be taken on this machine, so it gets one that is not.
use_free_port() { pageText=${pageText//$1/$(free_port)}; }

stop_jobs() { jobs -pr | xargs -r kill -KILL; }

if [[ $PAGE == */examples/*/README.md ]]; then
  cp -R "$(dirname "$PAGE")/." .
else
  cp -R "$HERE/files/." .
fi
mkdir "$SCRATCH/home"
export HOME=$SCRATCH/home PATH=${FERRY%/*}:$PATH no_proxy='*'
unset CC CXX CFLAGS CXXFLAGS LDFLAGS "${!CMAKE_@}"
pageText=$(<"$PAGE")
# shellcheck source=/dev/null
[[ ! -e $HERE/setup/$2.sh ]] || source "$HERE/setup/$2.sh"

steps_of_page <<<"$pageText" >"$SCRATCH/steps"
unset -f ferry cc cxx run
(
  trap stop_jobs EXIT
  trap 'complain "the command ended with status $?"' ERR
  set +u
  # shellcheck source=/dev/null
  source "$SCRATCH/steps"
)
