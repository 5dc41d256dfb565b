#!/bin/bash
# compare.sh GENERATOR FIRST_SEED COUNT [FLAG...]: generated cases of every kind, or of those in
# KINDS, give the same results at each level of optimization as at -O0.
# shellcheck source=test/suites/suite.sh
. "$(dirname "$0")/../suites/suite.sh"
generator=$1 first=$2 count=$3 flags=("${@:4}" -w -I "$HERE")

# The cases of one program fit the flash of the smallest board, even at -O0.
batch=20

results_at() {
  limited 120 "$FERRY" --target="$TARGET" "${flags[@]}" "$1" cases.c harness.o -o program &&
    limited 60 "$FERRY" run ./program
}

agrees_at() { results_at "$1" | diff expected - | sed -n 's/^< \(seed.*\):.*/\1 differs/p'; }

cc "${flags[@]}" -O1 -c "$HERE/harness.c"
for kind in ${KINDS:-loops floats spills memory}; do
  for ((seed = first; seed < first + count; seed += batch)); do
    "$generator" "$HERE/kinds/$kind.grammar" $seed $batch >cases.c
    results_at -O0 >expected
    expect_equal "$(wc -l <expected)" $batch
    for level in -O1 -O2 -O3 -Os; do
      try "$kind-$seed$level" agrees_at $level
    done
  done
done
finish "programs of $batch cases, from seed $first"
