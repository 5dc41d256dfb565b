# shellcheck shell=bash
# The manual's way to install from source works in a fresh clone of the checkout in $1.
source "$(dirname "$0")/../lib.sh"

git clone --quiet "$1" clone
(
  cd clone
  FERRY_TESTED='' ./build.sh demo
  cmake --install build --prefix ../prefix
)
rm -rf clone
read -ra main <<<"$MAIN_TARGETS"
"$HERE/../demo/demo.sh" "$PWD/prefix/bin/ferry" out "${main[@]}" | expect_match '^Hello from mips'
