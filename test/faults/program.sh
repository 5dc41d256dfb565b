#!/bin/bash
# program.sh FILE: builds FILE in each way that its comments ask for, and runs it. It must exit 0.
#   // Targets: TRIPLE...   for the Flags lines below it; `main` is the three main rows
#   // Flags: FLAG...       one build for each of those targets
# In LLVM's IR the comments start with `;`.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"
file=$1
driver=() main=$MAIN_TARGETS
[[ $file != *.cpp ]] || driver=(c++)

try() {
  echo "$*"
  ferry "${driver[@]}" --target="$1" -I "$HERE/../programs" "$file" "${@:2}" -o program
  ferry run --timeout 120 ./program </dev/null
}

# A line that has been rewrapped into the one above would drop its build without a word.
expect_no_match '^(//|;) .+ (Targets|Flags):' "$file"

targets=()
while read -ra words; do
  if [[ ${words[0]} == Targets: ]]; then
    read -ra targets <<<"${words[*]/#main/$main}"
  else
    for target in "${targets[@]:1}"; do try "$target" "${words[@]:1}"; done
  fi
done < <(sed -nE 's,^(//|;) ((Targets|Flags):),\2,p' "$file")
[[ -e program ]] || fail "$file asks for no build"
