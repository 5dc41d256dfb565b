#!/bin/bash
# compare.sh GENERATOR ABI FIRST_SEED COUNT: ferry's code and GCC's call each other with random
# signatures, on an ABI of abis.txt, and lay the types out alike. README.md says more.
generator=$1 abi=$2 first=$3 count=$4
# shellcheck source=test/gnu/calls/abi.sh
. "$(dirname "$0")/abi.sh"
batch=100
read -ra features <<<"$abi_features"

# A seed keeps its levels when it runs alone. Only optimized code relies on extended integers, and
# only -O0 uses LLVM's fast instruction selectors.
our_levels=(-O2 -O0 -O1 -Os)
their_levels=(-O1 -O1 -O0 -O2 -O1)

# compare FIRST COUNT: prints a line for each seed. If a compiler fails, halving finds the seed.
compare() {
  local first=$1 count=$2 round=$(($1 / batch)) verdict
  "$generator" "$first" "$count" "${features[@]}" >signatures.c
  if ! theirs "${their_levels[round % 5]}" -DSIDE=by_gcc -c signatures.c -o gcc.o 2>errors; then
    grep -q 'internal compiler error' errors || fail "GCC says: $(head errors)"
    verdict="skipped: GCC crashes"
  elif ! ours "${our_levels[round % 4]}" -DSIDE=by_ferry -c signatures.c -o ferry.o 2>errors; then
    verdict="differs: ferry says $(head -n 1 errors)"
  else
    run_both_sides
    return
  fi
  if ((count == 1)); then
    echo "$first $verdict"
  else
    compare "$first" $((count / 2))
    compare $((first + count / 2)) $((count - count / 2))
  fi
}

for ((seed = first, end = first + count; seed < end; seed = next)); do
  next=$(((seed / batch + 1) * batch))
  compare "$seed" $(((next < end ? next : end) - seed))
done >results
[[ -z ${KEEP-} ]] || cp ./* "$KEEP"

lines_with() { grep -c "^[0-9]* $1" results || true; }
sed '/ agrees$/d; s/^/seed /' results
echo "$abi: $(lines_with agrees) agree, $(lines_with differs) differ, $(lines_with skipped) skipped"
expect_equal "$(wc -l <results)" "$count"
expect_equal "$(lines_with differs)" 0
(($(lines_with skipped) * 10 <= count)) || fail "too many signatures were skipped"
