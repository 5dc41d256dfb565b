# shellcheck shell=bash
# Builds and runs one self-checking program. Its line `// FLAGS: ...` adds compiler flags.
source "$(dirname "$0")/../lib.sh"

read -ra flags <<<"$(sed -n 's|^// FLAGS: ||p' "$1")"
for level in -O0 -O2; do
  expect_silent cc "$level" -Wall -Wextra "${flags[@]}" "$1" -lm -o "program$level"
  run "./program$level"
done
