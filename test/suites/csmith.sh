#!/bin/bash
# csmith.sh COUNT ROW:GCC_TRIPLE...: random programs print the same checksum as when Debian's cross
# GCC builds them. All rows share a test because writing a program costs as much as compiling it.
# shellcheck source=test/suites/suite.sh
. "$(dirname "$0")/suite.sh"
count=$1 pairs=("${@:2}")
flags=(-w -I/usr/include/csmith random.c)
levels=(-O2 -Os -O3 -O1)

# Csmith's programs need not end, and GCC's build decides which do.
run_gcc_builds() {
  local pair gcc
  for pair in "${pairs[@]}"; do
    gcc=${pair#*:}
    "$gcc-gcc-12" "${flags[@]}" -o reference || fail "GCC cannot build seed $seed"
    limited 1 "qemu-${gcc%%-*}" -L "/usr/$gcc" ./reference >"$gcc.expected" || return
  done 2>/dev/null
}

agrees() {
  ferry --target="${1%:*}" "$2" "${flags[@]}" -o program &&
    limited 30 "$FERRY" run ./program | diff - "${1#*:}.expected" &&
    grep -q '^checksum = ' "${1#*:}.expected"
}

endless=0
for ((seed = 1; seed - endless <= count; ++seed)); do
  csmith --seed "$seed" --max-funcs 4 --max-block-size 3 --no-argc --output random.c
  if ! run_gcc_builds; then
    endless=$((endless + 1))
    ((endless < 10 + count / 2)) || fail "GCC's builds do not run"
    continue
  fi
  level=${levels[seed % ${#levels[@]}]}
  for pair in "${pairs[@]}"; do
    try "seed-$seed$level-${pair%:*}" agrees "$pair" "$level"
  done
done
finish "$endless seeds passed over as endless"
