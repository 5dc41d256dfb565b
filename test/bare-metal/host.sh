#!/bin/bash
# A program gets its arguments, the three streams and the host's files.
# shellcheck source=test/lib.sh
. "$(dirname "$0")/../lib.sh"

cc -O1 "$HERE/programs/host.c" -o 'a, b.elf'
touch unwanted
{
  echo before
  printf 'in\377\n' | run 'a, b.elf' 'two words' '' 'x,y=\z' --é 2>errors
  echo after
} >output
diff output <(printf 'before\n[a, b.elf][two words][][x,y=\\z][--é]\nin\377\nafter\n')
expect_equal "$(cat errors)" "to stderr"
expect_equal "$(cat text)" "one TWO three"
expect_absent unwanted

# MIPS's semihosting has no clock.
if [[ $TARGET == mips* ]]; then
  expect_equal "$(cat never-closed)" -1
else
  age=$(($(date +%s) - $(cat never-closed)))
  ((age >= -1 && age < 600)) || fail "time() is off by $age seconds"
fi
