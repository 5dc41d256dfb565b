#!/bin/bash
# torture.sh LEVEL: GCC's execution tests, each of which exits with 0 if it was compiled rightly.
# ONLY, if set, names the ones to run.
# shellcheck source=test/suites/torture-suite.sh
. "$(dirname "$0")/torture-suite.sh"
level=$1

applicable=${#options_of[@]}
for name in $(excluded_at "$level"); do
  unset "options_of[$name]"
done

for name in ${ONLY:-${!options_of[@]}}; do
  [[ ! -v options_of[$name] ]] || try "$name" passes "$name" "$level" "$FERRY" --target="$TARGET"
done
finish "$((applicable - ${#options_of[@]})) excluded"
