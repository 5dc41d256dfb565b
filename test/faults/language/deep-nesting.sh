#!/usr/bin/env bash
# Deeply nested source compiles, whatever `ulimit -s` says, and too deep is a plain error.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../../lib.sh"

TARGET=aarch64-linux-musl

# repeat COUNT TEXT
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count--) printf "%s", text }'; }

echo "int f(int x) { return $(repeat 20000 '(')x$(repeat 20000 ')'); }" >parentheses.c
echo "int f(int x) { $(repeat 5000 'if (x--) return x; else ') return 0; }" >else-if.c
echo "int f(int x) { return $(repeat 50000 'x ^ ')x; }" >operators.c
echo "int f(int x) { $(repeat 5000 '{')x++;$(repeat 5000 '}') return x; }" >blocks.c
echo "$(repeat 3000 'struct {')int x;$(repeat 3000 '} m;')" | sed 's/;$/ = /' >initializer.c
echo "$(repeat 3000 '{')1$(repeat 3000 '}');" >>initializer.c
echo ".word $(repeat 50000 '(')1$(repeat 50000 ')')" >assembly.s
(
  ulimit -s 256
  cc -c parentheses.c else-if.c operators.c blocks.c initializer.c assembly.s
  cxx -c -x c++ parentheses.c
)

echo "int f(int x) { return $(repeat 70000 '(')x$(repeat 70000 ')'); }" >brackets.c
expect_status 1 cc -c brackets.c 2>report
expect_match 'error: ' report
expect_status 1 cc -c -fbracket-depth=100 parentheses.c 2>report
expect_match 'nesting level exceeded maximum of 100' report

# A limit on address space makes the stack smaller, and so quicker to fill.
echo "int f(int x) { return $(repeat 1000000 '~')x; }" >bottomless.c
echo 'int fine;' >fine.c
ulimit -v 800000
cc -c fine.c
for inputs in 'bottomless.c' 'fine.c bottomless.c'; do
  # shellcheck disable=SC2086
  expect_status 1 cc -c $inputs 2>report
  expect_match "^ferry: error: out of stack while compiling 'bottomless.c'" report
  expect_absent bottomless.o
  expect_no_temporaries
done
